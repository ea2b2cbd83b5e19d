-- Keeps a bake that is being read. Returns 0 if it is too late.
local bake, seconds = unpack(ARGV)
return renew(bake, seconds) and redis.call('HEXISTS', ALIASES, bake) or 0
