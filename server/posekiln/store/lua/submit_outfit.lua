-- Returns the id of an outfit's bake and keeps it for a while. When there is none, and `id` is
-- not empty, queues that job first.
local alias, id, name, base, skins, seconds, longest_queue = unpack(ARGV)
local known = redis.call('HGET', BAKES, alias)
if known and renew(known, seconds) then return known end
if id == '' or redis.call('XLEN', QUEUE) >= tonumber(longest_queue) then return false end
redis.call('HSET', JOB, 'rig', name, 'base', base, 'skins', skins, 'keep', seconds,
  'created', now_ms())
set_alias(alias, id)
enqueue(id)
return id
