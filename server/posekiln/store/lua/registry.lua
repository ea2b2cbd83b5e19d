-- What variants.lua, history.lua, rigs.lua and jobs.lua share. Together they are one script, which
-- runs one of their steps on one rig and one job.
--
-- A full Redis rejects a script's first write, unless the script has already removed something. So
-- a step that must work on a full Redis begins with a removal.
--
-- A lease is a bake's expiry time. Workers sweep (delete) the bakes whose lease has run out. An
-- alias is the name by which a revision or a variant finds its bake; keys.py has the forms.
local NAMES, BAKES, ALIASES, LEASES, WARDROBE, STAGED, CHANGED,
  QUEUE, WAITING, TURNS, BELL, USES, SIZES, RIG, JOB = unpack(KEYS)
local RIG_NAME, JOB_ID, STEP = unpack(ARGV)
local steps = {}

local time = redis.call('TIME')
local NOW = time[1] * 1000 + math.floor(time[2] / 1000)

local function lease(bake, seconds)
  redis.call('ZADD', LEASES, NOW + seconds * 1000, bake)
end

local function discard(bake)
  redis.call('ZADD', LEASES, 0, bake)
end

-- Changes the score of an existing member. Reads call this, so it must not fail, even if Redis's
-- disk is full.
local function rescore(key, bake, score)
  if redis.pcall('ZREM', key, bake) == 1 then redis.call('ZADD', key, score, bake) end
end

-- A lease that has run out is never renewed, because the sweeper may already be at work.
local function renew(bake, seconds)
  local expiry = tonumber(redis.call('ZSCORE', LEASES, bake))
  if not expiry then return true end
  if expiry <= NOW then return false end
  rescore(LEASES, bake, math.max(expiry, NOW + seconds * 1000))
  rescore(USES, bake, NOW)
  return true
end

local function cut_lease(bake, seconds)
  local expiry = tonumber(redis.call('ZSCORE', LEASES, bake))
  if expiry then rescore(LEASES, bake, math.min(expiry, NOW + seconds * 1000)) end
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
