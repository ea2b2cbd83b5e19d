-- Makes one attempt the only writer of a bake, and clears what an earlier one left.
local bake, frames, images = unpack(KEYS)
local writer, format = unpack(ARGV)
if (tonumber(redis.call('HGET', bake, 'writer')) or 0) > tonumber(writer) then return 0 end
redis.call('HSET', bake, 'writer', writer, 'format', format)
redis.call('UNLINK', frames, images)
return 1
