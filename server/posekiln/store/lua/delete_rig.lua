-- Stops serving a rig. Its data stays for the streams that have begun. Returns 0 if there is none.
local name, retire_seconds = unpack(ARGV)
if not redis.call('HGET', RIG, 'bake') then return 0 end
redis.call('ZREM', NAMES, name) -- first, because a full Redis lets a script go on after a removal
retire_newest(retire_seconds)
redis.call('HDEL', RIG, 'bake', 'digest', 'revision')
redis.call('HSET', RIG, 'deleted', rig_number('revisions'))
settle(rig_number('tickets'))
return 1
