-- Keeps the shard's indexes consistent with an owner's data.
local OWNER_ENTRY = OWNER_TERM .. '\0        ' .. OWNER
-- About what Redis spends on a guest's keys, and on each of its answers and log entries.
local GUEST_OVERHEAD, ENTRY_OVERHEAD = 2048, 250

local function has_lasting_data()
  return redis.call('EXISTS', LIVE, GRANTS, REVOKED, MOVE_ID, ARRIVALS) > 0
end

local function has_data()
  return has_lasting_data() or redis.call('EXISTS', TRASH) == 1
end

local function count_guest()
  local size = 0
  if has_data() and redis.call('EXISTS', MOVE_ID) == 0 then
    local entries = redis.call('HLEN', ANSWERS) + redis.call('LLEN', LOG)
    size = GUEST_OVERHEAD + entries * ENTRY_OVERHEAD + bytes_stored()
  end
  local change = size - (tonumber(redis.call('HGET', GUEST_BYTES, OWNER)) or 0)
  if change == 0 then return end
  if size == 0 then
    redis.call('HDEL', GUEST_BYTES, OWNER)
  else
    redis.call('HSET', GUEST_BYTES, OWNER, digits(size))
  end
  redis.call('HINCRBY', GUEST_BYTES, 'total', digits(change))
end

-- Call it after a script's last write.
local function finish_change()
  prune_trash()
  if has_data() then
    redis.call('ZADD', OWNERS, 0, OWNER)
    redis.call('ZADD', SEARCH, 0, OWNER_ENTRY)
  else
    redis.call('ZREM', OWNERS, OWNER)
    redis.call('ZREM', SEARCH, OWNER_ENTRY)
  end
  if has_lasting_data() then
    redis.call('PERSIST', LOG)
  else -- the log expires with the last deleted character
    redis.call('PEXPIRE', LOG, digits(redis.call('PTTL', TRASH)))
  end
  if IS_GUEST then count_guest() end
  settle_bytes()
end
