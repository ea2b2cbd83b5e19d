-- Returns the bake of one revision and keeps it for a while. Returns nil if it has been swept, or
-- if the rig has been deleted since.
local name, revision, seconds = unpack(ARGV)
if tonumber(revision) <= rig_number('deleted') then return false end
local bake = redis.call('HGET', BAKES, revision .. ':' .. name)
return bake and renew(bake, seconds) and bake
