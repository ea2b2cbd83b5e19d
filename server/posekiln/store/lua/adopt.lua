-- Publishes a bake that came from a backup, under its old revision unless that number is spent.
local name, bake, digest, revision, retire_seconds = unpack(ARGV)
if redis.call('HGET', RIG, 'bake') ~= bake then
  if not (redis.call('ZSCORE', LEASES, bake) and renew(bake, 0)) then return false end
  publish(name, bake, digest, math.max(revision, rig_number('revisions') + 1), retire_seconds)
  settle(rig_number('tickets'))
end
return rig_number('revision')
