-- Maps each revision of a rig to its bake. The history lists the revisions that have been live, the
-- newest first. Their bakes have no lease, so they never expire. An entry has the fields of
-- history.py's `Entry`.
--
-- A bake has one alias, made from its `origin`: the revision under which it was first stored. A
-- rollback only points a new number at that origin, so it copies nothing, and the bake keeps its
-- variants.
local POINTERS_KEPT = 1000

local function rig_number(field)
  return tonumber(redis.call('HGET', RIG, field)) or 0
end

local function next_revision()
  return math.max(rig_number('revisions'), rig_number('lost')) + 1
end

-- A job's ticket is its place in the order of submission. Jobs whose ticket is at or below the
-- settled one can no longer publish.
local function settle(ticket)
  redis.call('HSET', RIG, 'settled', math.max(ticket, rig_number('settled')))
end

local function alias_of(origin) return string.format('%d:', origin) .. RIG_NAME end
local function pointer_of(revision) return string.format('origin:%d', revision) end
local function bake_of(origin) return redis.call('HGET', BAKES, alias_of(origin)) end

local function announce()
  redis.call('HSET', CHANGED, 'rigs', time[1] .. '.' .. time[2])
end

local function history()
  local stored, revision, digest, content =
    unpack(redis.call('HMGET', RIG, 'history', 'revision', 'digest', 'content'))
  if stored then return cjson.decode(stored) end
  revision = tonumber(revision) -- format 1 has only the live one
  return {revision and {revision = revision, origin = revision, cause = 'BAKE', time = 0,
    digest = digest or '', content = content or ''}}
end

local function staged()
  local stored = redis.call('HGET', STAGED, RIG_NAME)
  return stored and cjson.decode(stored)
end

local function write_history(entries)
  local live = entries[1]
  redis.call('HSET', RIG, 'history', cjson.encode(entries), 'revision', live.revision,
    'bake', bake_of(live.origin), 'digest', live.digest, 'content', live.content)
end

-- Gives a finished bake its revision number, and removes its lease. Returns its history entry,
-- which is not live yet.
local function enter(bake, revision, digest, content)
  redis.call('ZREM', LEASES, bake)
  redis.call('HSET', RIG, 'revisions', revision)
  set_alias(alias_of(revision), bake)
  return {revision = revision, origin = revision, digest = digest, content = content}
end

-- Gives an entry a new revision number that points to the same bake.
local function renumber(entry)
  entry.revision = next_revision()
  redis.call('HDEL', RIG, pointer_of(entry.revision - POINTERS_KEPT)) -- first, for a full Redis
  redis.call('HSET', RIG, 'revisions', entry.revision, pointer_of(entry.revision), entry.origin)
end

-- Returns the first `count` entries. The bakes that only later entries use expire in `seconds`.
local function trim(entries, count, seconds)
  local kept, is_kept = {}, {}
  for i, entry in ipairs(entries) do
    if i <= tonumber(count) then
      kept[i], is_kept[entry.origin] = entry, true
    elseif not is_kept[entry.origin] then
      lease(bake_of(entry.origin), seconds)
    end
  end
  return kept
end

local function publish(entry, cause, seconds, count)
  entry.cause, entry.time = cause, NOW
  write_history(trim({entry, unpack(history())}, count, seconds))
  redis.call('ZADD', NAMES, 0, RIG_NAME)
  announce()
  return entry.revision
end

-- Replaces the live bake with one that has the same content, keeping all its revision numbers.
local function replace_live(bake, digest, seconds)
  local entries = history()
  local origin = entries[1].origin
  lease(bake_of(origin), seconds)
  redis.call('ZREM', LEASES, bake)
  set_alias(alias_of(origin), bake)
  for _, entry in ipairs(entries) do
    if entry.origin == origin then entry.digest = digest end
  end
  write_history(entries)
end

-- Discards the staged bake. Its revision number stops working at once, or every caller could read
-- it now that it is not marked as staged. Open streams still finish.
local function unstage(seconds)
  local entry = staged()
  if not entry then return 0 end
  redis.call('HDEL', STAGED, RIG_NAME)
  lease(bake_of(entry.origin), seconds)
  redis.call('HDEL', BAKES, alias_of(entry.origin))
  return 1
end

function steps.unstage(revision, seconds)
  local entry = staged()
  if entry and revision ~= '0' and entry.revision ~= tonumber(revision) then return 0 end
  return unstage(seconds)
end

local function stage(entry, seconds)
  unstage(seconds)
  entry.cause, entry.time = 'STAGED', NOW
  redis.call('HSET', STAGED, RIG_NAME, cjson.encode(entry))
end

-- Returns each entry with its bake, the staged one first.
function steps.history()
  local entries, waiting = history(), staged()
  if waiting then table.insert(entries, 1, waiting) end
  for i, entry in ipairs(entries) do
    entry.bake = bake_of(entry.origin)
    entries[i] = cjson.encode(entry)
  end
  return entries
end

-- Returns the live revision after the rollback; or nil if the history lacks `revision`; or 'MOVED'
-- if `compared` is no longer the live one.
function steps.roll_back(revision, compared, seconds, count)
  local entries = history()
  for _, entry in ipairs(entries) do
    if entry.revision == tonumber(revision) then
      if entry.origin == entries[1].origin then return entries[1].revision end
      if tonumber(compared) ~= entries[1].revision then return 'MOVED' end
      renumber(entry)
      settle(rig_number('tickets'))
      return publish(entry, 'ROLLBACK', seconds, count)
    end
  end
end

-- Returns the live revision after the promotion; or nil if `revision` is not the staged one; or
-- 'MOVED' if `compared` is no longer the live one.
function steps.promote(revision, compared, seconds, count)
  local entry = staged()
  if not entry or entry.revision ~= tonumber(revision) then return false end
  if tonumber(compared) ~= rig_number('revision') then return 'MOVED' end
  redis.call('HDEL', STAGED, RIG_NAME)
  if entry.revision + 1 < next_revision() then renumber(entry) end
  settle(rig_number('tickets'))
  return publish(entry, 'PROMOTION', seconds, count)
end
