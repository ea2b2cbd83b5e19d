-- Writes fields into one of a bake's hashes. Returns 0 to a writer that has been replaced, or
-- whose bake has been swept.
local bake, target = unpack(KEYS)
if redis.call('HGET', bake, 'writer') ~= ARGV[1] then return 0 end
redis.call('HSET', target, unpack(ARGV, 2))
return 1
