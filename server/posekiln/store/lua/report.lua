-- A sign of life from a worker. Returns 0 if another has taken the job over.
local attempt, worker, progress = unpack(ARGV)
if not is_mine(attempt) then return 0 end
redis.call('XCLAIM', QUEUE, GROUP, worker, 0, redis.call('HGET', JOB, 'entry'), 'JUSTID')
redis.call('HSET', JOB, 'progress', progress)
return 1
