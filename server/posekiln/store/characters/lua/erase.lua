-- Removes all that an owner has. It frees memory first, so a full Redis allows it.
redis.call('UNLINK', unpack(KEYS, 3))
redis.call('ZREM', OWNERS, ARGV[1])
begin_writing()
