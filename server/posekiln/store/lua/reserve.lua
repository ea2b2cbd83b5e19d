-- Leases a bake before its data is written, so that an upload that breaks off is swept.
local bake, seconds = unpack(ARGV)
lease(bake, seconds)
