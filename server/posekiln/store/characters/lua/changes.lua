-- Helpers for changing one owner's characters. Each such script takes these two arguments first.
local OWNER, OWNER_TERM = ARGV[1], ARGV[2]
local OWNER_DIGEST = redis.sha1hex(OWNER)
local IS_GUEST = string.sub(OWNER, 1, 6) == 'guest:'
local MAX_DELETED = 1000
local RECORD_OVERHEAD = 100 -- about what Redis adds for a field and its indexes

-- Makes a dummy write. Call it before any other. A full Redis refuses only a script's first write,
-- and only if that write can add data, so this one fails before anything is half written. It also
-- gives WAIT something to confirm when the script has nothing else to write.
local function begin_writing()
  redis.call('SET', WRITTEN, '')
end

-- Lets a script write on a full Redis, which allows all of a script's writes after a removal.
local function begin_writing_even_if_full()
  redis.call('DEL', WRITTEN)
  begin_writing()
end

local function erased_at()
  return tonumber(redis.call('ZSCORE', ERASED, OWNER_DIGEST)) or 0
end

-- A closed guest moved to an account that has since been erased.
local function is_closed()
  return IS_GUEST and redis.call('SISMEMBER', CLOSED, OWNER_DIGEST) == 1
end

-- Records are written and dropped through these two, so that the owner's bytes stay counted.
local growth = 0

local function stored_size(hash, field)
  local length = redis.call('HSTRLEN', hash, field)
  return length > 0 and length + RECORD_OVERHEAD or 0
end

local function put_record(hash, field, record)
  growth = growth + #record + RECORD_OVERHEAD - stored_size(hash, field)
  redis.call('HSET', hash, field, record)
end

local function drop_record(hash, field)
  growth = growth - stored_size(hash, field)
  return redis.call('HDEL', hash, field) == 1
end

local function drop_history(past, id, newest)
  while drop_record(past, past_field(newest, id)) do newest = newest - 1 end
end

local function move_history(from, to, id, newest)
  for field, record in history(from, id, newest) do put_record(to, field, record) end
  drop_history(from, id, newest)
end

local function newest_revision(hash, id)
  local record = redis.call('HGET', hash, id)
  return record and header_of(record).revision or 0
end

local function drop_deleted(id)
  drop_history(TRASH_PAST, id, newest_revision(TRASH, id) - 1)
  drop_record(TRASH, id)
  redis.call('ZREM', TRASH_EXPIRY, id)
end

-- Drops expired entries and those over `limit`. The keys then expire with their last entry.
local function prune(expiries, limit, drop, ...)
  local count = redis.call('ZCARD', expiries)
  if count == 0 then return end
  local surplus = math.max(redis.call('ZCOUNT', expiries, '-inf', NOW), count - limit)
  if surplus > 0 then
    for _, entry in ipairs(redis.call('ZRANGE', expiries, 0, surplus - 1)) do drop(entry) end
  end
  local last = tonumber(redis.call('ZRANGE', expiries, -1, -1, 'WITHSCORES')[2])
  if not last then return end
  for _, key in ipairs({expiries, ...}) do redis.call('PEXPIREAT', key, digits(last)) end
end

local function prune_trash()
  prune(TRASH_EXPIRY, MAX_DELETED, drop_deleted, TRASH, TRASH_PAST)
end

-- directory.py describes the entries of the search index.
local function name_entry(id, name)
  local term = string.sub(name, 1, (string.find(name, '\0', 1, true)))
  return term .. string.sub(redis.sha1hex(id), 1, 8) .. OWNER
end

-- `name` is a value of NAMES, or empty for a character that search must not find.
local function put_name(id, name)
  local old = redis.call('HGET', NAMES, id) or ''
  if old == name then return end
  if old ~= '' then redis.call('ZREM', SEARCH, name_entry(id, old)) end
  if name == '' then return redis.call('HDEL', NAMES, id) end
  redis.call('HSET', NAMES, id, name)
  redis.call('ZADD', SEARCH, 0, name_entry(id, name))
end

local function put_live(id, record, name)
  put_record(LIVE, id, record)
  redis.call('ZADD', IDS, 0, id)
  if header_of(record).public == 1 then
    redis.call('ZADD', PUBLIC, 0, id)
  else
    redis.call('ZREM', PUBLIC, id)
  end
  put_name(id, name)
end

local function drop_live(id)
  drop_history(PAST, id, newest_revision(LIVE, id) - 1)
  drop_record(LIVE, id)
  redis.call('ZREM', IDS, id)
  redis.call('ZREM', PUBLIC, id)
  put_name(id, '')
end

local function put_deleted(id, record, expiry)
  put_record(TRASH, id, record)
  redis.call('ZADD', TRASH_EXPIRY, expiry, id)
end

local function drop_all_data()
  for _, id in ipairs(redis.call('HKEYS', NAMES)) do put_name(id, '') end
  redis.call('UNLINK', unpack(KEYS, FIRST_DATA_KEY))
end
