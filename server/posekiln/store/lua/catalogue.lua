-- Helpers for the scripts that change the catalogue. They all take the same keys, in this order.
local NAMES, BAKES, ALIASES, LEASES, QUEUE, RIG, JOB = unpack(KEYS)
local GROUP = 'workers'
local FINISHED_JOB_SECONDS = 24 * 60 * 60

local function now_ms()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function lease(bake, seconds)
  redis.call('ZADD', LEASES, now_ms() + seconds * 1000, bake)
end

local function discard(bake)
  redis.call('ZADD', LEASES, 0, bake)
end

-- A lease that has run out is never renewed, because the sweeper may already be at work.
local function renew(bake, seconds)
  local expiry = tonumber(redis.call('ZSCORE', LEASES, bake))
  if expiry and expiry <= now_ms() then return false end
  if expiry and expiry < now_ms() + seconds * 1000 then lease(bake, seconds) end
  return true
end

local function set_alias(alias, bake)
  redis.call('HSET', BAKES, alias, bake)
  redis.call('HSET', ALIASES, bake, alias)
end

local function drop_alias(bake)
  local alias = redis.call('HGET', ALIASES, bake)
  if alias and redis.call('HGET', BAKES, alias) == bake then redis.call('HDEL', BAKES, alias) end
  redis.call('HDEL', ALIASES, bake)
end

local function rig_number(field)
  return tonumber(redis.call('HGET', RIG, field)) or 0
end

-- Jobs whose ticket is at or below the settled one can no longer publish.
local function settle(ticket)
  redis.call('HSET', RIG, 'settled', math.max(ticket, rig_number('settled')))
end

local function retire_newest(seconds)
  local bake = redis.call('HGET', RIG, 'bake')
  if bake then lease(bake, seconds) end
  return bake
end

local function publish(name, bake, digest, revision, retire_seconds)
  retire_newest(retire_seconds)
  redis.call('HSET', RIG, 'bake', bake, 'digest', digest, 'revision', revision, 'revisions', revision)
  redis.call('ZADD', NAMES, 0, name)
  redis.call('ZREM', LEASES, bake)
  set_alias(string.format('%d:%s', revision, name), bake)
end

local function enqueue(id)
  redis.pcall('XGROUP', 'CREATE', QUEUE, GROUP, '0', 'MKSTREAM')
  redis.call('HSET', JOB, 'state', 'QUEUED', 'entry', redis.call('XADD', QUEUE, '*', 'job', id))
end

local function dequeue(entry)
  redis.call('XACK', QUEUE, GROUP, entry)
  redis.call('XDEL', QUEUE, entry)
end

local function end_job(...)
  redis.call('HSET', JOB, ...)
  redis.call('EXPIRE', JOB, FINISHED_JOB_SECONDS)
  local entry = redis.call('HGET', JOB, 'entry')
  if entry then dequeue(entry) end
end

local function is_mine(attempt)
  local job = redis.call('HMGET', JOB, 'state', 'attempts')
  return job[1] == 'RUNNING' and job[2] == attempt
end

-- Ends the job if the rig's newest revision came from the same files and options.
local function end_if_unchanged(id)
  local digest, force, ticket = unpack(redis.call('HMGET', JOB, 'digest', 'force', 'ticket'))
  if not digest or force == '1' or redis.call('HGET', RIG, 'digest') ~= digest then return false end
  end_job('state', 'SUCCEEDED', 'progress', 1, 'unchanged', 1, 'revision', rig_number('revision'))
  settle(tonumber(ticket))
  discard(id)
  return true
end
