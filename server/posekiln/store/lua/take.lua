-- Gives a worker the next entry of the queue as {entry, job id}, or nil. An entry whose worker
-- has been silent for too long comes before a new one.
local worker, silence_ms = unpack(ARGV)
local pending = redis.pcall('XPENDING', QUEUE, GROUP, '-', '+', 1000)
if pending.err then return false end -- nothing was ever queued
for _, held in ipairs(pending) do
  if held[3] >= tonumber(silence_ms) then
    local entry = redis.call('XCLAIM', QUEUE, GROUP, worker, 0, held[1])[1]
    if entry then return {entry[1], entry[2][2]} end
  end
end
local fresh = redis.call('XREADGROUP', 'GROUP', GROUP, worker, 'COUNT', 1, 'STREAMS', QUEUE, '>')
if fresh then
  local entry = fresh[1][2][1]
  return {entry[1], entry[2][2]}
end
-- Workers that hold nothing are forgotten, or every restart would leave a name behind.
if #pending == 0 then
  for _, consumer in ipairs(redis.call('XINFO', 'CONSUMERS', QUEUE, GROUP)) do
    if consumer[2] ~= worker then redis.call('XGROUP', 'DELCONSUMER', QUEUE, GROUP, consumer[2]) end
  end
end
return false
