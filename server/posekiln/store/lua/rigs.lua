-- How a rig's bakes are found, restored and deleted, and when one may be removed.

-- Leases a bake before its data is written, so that an interrupted upload is swept.
steps.reserve = lease

function steps.discard(bake) cut_lease(bake, 0) end

-- Keeps bakes that are being read, unless they have expired or were evicted.
function steps.renew(seconds, ...)
  for _, bake in ipairs({...}) do
    if redis.call('HEXISTS', ALIASES, bake) == 1 then renew(bake, seconds) end
  end
end

-- Returns {the bake of one revision, 1 if that is staged}, and keeps it for a while. Returns nil if
-- it has been swept, or if the rig has been deleted since.
function steps.find(revision, seconds)
  revision = tonumber(revision)
  if revision <= rig_number('deleted') or revision > rig_number('revisions') then return false end
  local bake, waiting = bake_of(redis.call('HGET', RIG, pointer_of(revision)) or revision), staged()
  local is_staged = waiting and waiting.revision == revision
  return bake and renew(bake, seconds) and {bake, is_staged and 1 or 0}
end

-- Publishes a bake from a backup. It keeps its old revision number, unless that has been used.
function steps.adopt(bake, digest, content, revision, seconds, count)
  if redis.call('HGET', RIG, 'bake') ~= bake then
    if not (redis.call('ZSCORE', LEASES, bake) and renew(bake, 0)) then return false end
    -- It has already been published.
    if redis.call('HEXISTS', ALIASES, bake) == 1 then return false end
    local is_the_lost_one = tonumber(revision) == rig_number('lost')
      and digest == redis.call('HGET', RIG, 'lost_digest')
    local lowest = is_the_lost_one and rig_number('revisions') + 1 or next_revision()
    publish(enter(bake, math.max(revision, lowest), digest, content), 'RESTORE', seconds, count)
    settle(rig_number('tickets'))
  end
  return rig_number('revision')
end

-- Stops serving a rig. Its data stays for the streams that have begun. Returns 0 if there is none.
function steps.delete(seconds)
  if unstage(seconds) == 0 and not redis.call('HGET', RIG, 'bake') then return 0 end
  redis.call('ZREM', NAMES, RIG_NAME)
  trim(history(), 0, seconds)
  redis.call('HDEL', RIG, 'bake', 'digest', 'content', 'revision', 'history')
  for _, field in ipairs(redis.call('HKEYS', RIG)) do
    if field:find('^origin:') then redis.call('HDEL', RIG, field) end
  end
  redis.call('HSET', RIG, 'deleted', rig_number('revisions'))
  settle(rig_number('tickets'))
  announce()
  return 1
end

-- Returns bakes whose lease has run out, and makes sure that nothing finds them again.
function steps.expired(limit)
  local bakes = redis.call('ZRANGEBYSCORE', LEASES, '-inf', NOW, 'LIMIT', 0, limit)
  for _, bake in ipairs(bakes) do
    stop_counting(bake)
    drop_alias(bake)
  end
  return bakes
end
