-- Raises the store's format, which stops any process of an earlier release.
local stored = tonumber(redis.call('GET', KEYS[1]))
if (stored or 0) < tonumber(ARGV[1]) then
  redis.call('DEL', KEYS[1]) -- first: a full Redis allows a script to write only after a removal
  redis.call('SET', KEYS[1], ARGV[1])
  -- An empty store needs no migration. characters/migration.py carries out these steps.
  if stored then
    redis.call('SADD', KEYS[2], 'moves')
    for shard = 0, 1023 do redis.call('SADD', KEYS[2], shard) end
  end
end
