-- Queues a job whose source is stored. Returns the job, or nil if the queue is full.
local id, name, digest, force, longest_queue = unpack(ARGV)
if redis.call('EXISTS', JOB) == 0 then
  if redis.call('XLEN', QUEUE) >= tonumber(longest_queue) then
    discard(id)
    return false
  end
  local ticket = redis.call('HINCRBY', RIG, 'tickets', 1)
  redis.call('HSET', JOB, 'rig', name, 'digest', digest, 'force', force, 'ticket', ticket,
    'created', now_ms())
  if not end_if_unchanged(id) then
    enqueue(id)
    redis.call('ZREM', LEASES, id)
  end
end
return redis.call('HGETALL', JOB)
