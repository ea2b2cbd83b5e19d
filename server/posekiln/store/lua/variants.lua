-- Finished variants are a cache with a byte budget. They are dropped by age, to free memory, or
-- with their rig.
local GRACE_SECONDS = 3 -- how long a dropped variant stays, for servers that just looked it up
local MAX_AT_ONCE = 200

local function variant_bytes()
  return tonumber(redis.call('HGET', SIZES, 'all')) or 0
end

local function stop_counting(bake)
  if redis.call('ZREM', USES, bake) == 0 then return end
  redis.call('HINCRBY', SIZES, 'all', 0 - redis.call('HGET', SIZES, bake))
  redis.call('HDEL', SIZES, bake)
  if redis.call('EXISTS', USES) == 0 then redis.call('DEL', SIZES) end
end

-- Drops the least recently used until the rest fit, but none used in the last `idle_seconds`.
function steps.evict(max_bytes, idle_seconds)
  local used_by = NOW - idle_seconds * 1000
  for _, bake in ipairs(redis.call('ZRANGEBYSCORE', USES, 0, used_by, 'LIMIT', 0, MAX_AT_ONCE)) do
    if variant_bytes() <= tonumber(max_bytes) then return end
    stop_counting(bake)
    drop_alias(bake)
    cut_lease(bake, GRACE_SECONDS)
  end
end

local function keep_variant(bake, seconds, bytes, budget)
  steps.evict(budget - bytes, 0)
  lease(bake, seconds)
  redis.call('ZADD', USES, NOW, bake)
  redis.call('HSET', SIZES, bake, bytes)
  redis.call('HINCRBY', SIZES, 'all', bytes)
end

-- Returns the alias that a variant of the bake `base` has, or nil if that bake is gone.
local function variant_alias(base, label)
  local of = redis.call('HGET', ALIASES, base)
  return of and label .. ':' .. of, of
end

-- Returns a variant's bake if it is finished, and keeps it for a while.
function steps.find_variant(base, label, seconds)
  local bake = redis.call('HGET', BAKES, variant_alias(base, label) or '')
  return bake and redis.call('ZSCORE', USES, bake) and renew(bake, seconds) and bake
end

-- For a finished variant whose data Redis has lost, so that it is baked again.
function steps.drop_variant(bake)
  if not redis.call('ZSCORE', USES, bake) then return end
  stop_counting(bake)
  drop_alias(bake)
  discard(bake)
end

local function is_orphan(alias)
  local kind, rest = alias:match('^(%a+):%x+:?(.*)$')
  if not kind then return false end -- a rig's own bake, not a variant
  local rig = rest:match(':(.*)')
  return redis.call('HEXISTS', BAKES, rest) == 0
    or not (redis.call('ZSCORE', NAMES, rig) or redis.call('HEXISTS', STAGED, rig) == 1)
    or (kind == 'outfit' and redis.call('EXISTS', WARDROBE) == 0)
end

-- Scans some variants, and drops those whose revision, rig or wardrobe is gone. An open stream
-- keeps its variant. Returns the cursor for the next scan.
function steps.drop_orphans(cursor)
  local cursor, found = unpack(redis.call('HSCAN', BAKES, cursor, 'COUNT', MAX_AT_ONCE))
  for i = 1, #found, 2 do
    local alias, bake = found[i], found[i + 1]
    if is_orphan(alias) and redis.call('ZSCORE', LEASES, bake) then -- else its job has not ended
      redis.call('HDEL', BAKES, alias)
      cut_lease(bake, GRACE_SECONDS)
    end
  end
  return cursor
end
