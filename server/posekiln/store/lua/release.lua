-- A worker that is stopping hands its job back, and the attempt does not count as a death.
local id, attempt = unpack(ARGV)
if not is_mine(attempt) then return end
dequeue(redis.call('HGET', JOB, 'entry'))
redis.call('HINCRBY', JOB, 'released', 1)
enqueue(id)
