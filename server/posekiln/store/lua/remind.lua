-- Tells Redis of revisions that it may have lost. Each key is a rig's, with two arguments: the
-- highest revision that the caller has seen of it, and that revision's digest.
for i, rig in ipairs(KEYS) do
  local seen, digest = tonumber(ARGV[2 * i - 1]), ARGV[2 * i]
  local revisions, lost = unpack(redis.call('HMGET', rig, 'revisions', 'lost'))
  if seen > math.max(revisions or 0, lost or 0) then
    -- First: a full Redis allows a script to write only after a removal.
    redis.call('HDEL', rig, 'lost')
    redis.call('HSET', rig, 'lost', seen, 'lost_digest', digest)
  end
end
