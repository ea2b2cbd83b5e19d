-- Returns an outfit's bake as {id, 1 if it is ready}, and keeps it for a while. When there is none
-- it queues the job `id`; or returns nil, if `id` is empty or the queue is full.
local alias, id, name, base, outfit, seconds, longest_queue = unpack(ARGV)
local known = redis.call('HGET', BAKES, alias)
if known and renew(known, seconds) then
  return {known, redis.call('ZSCORE', LEASES, known) and 1 or 0} -- a queued job has no lease
end
if id == '' or redis.call('XLEN', QUEUE) >= tonumber(longest_queue) then return false end
redis.call('HSET', JOB, 'rig', name, 'base', base, 'outfit', outfit, 'keep', seconds,
  'created', now_ms())
set_alias(alias, id)
enqueue(id)
return {id, 0}
