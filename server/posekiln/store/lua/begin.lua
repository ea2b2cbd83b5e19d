-- Starts an attempt at a job. Returns the job, or nil if there is nothing left to do.
local id, entry = unpack(ARGV)
local state = redis.call('HGET', JOB, 'state')
if state ~= 'QUEUED' and state ~= 'RUNNING' then
  dequeue(entry)
  return false
end
redis.call('HDEL', JOB, 'progress') -- first, so that a full Redis can still start and fail the job
if end_if_unchanged(id) then return false end
redis.call('HINCRBY', JOB, 'attempts', 1)
redis.call('HSET', JOB, 'state', 'RUNNING')
return redis.call('HGETALL', JOB)
