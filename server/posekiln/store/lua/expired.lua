-- Returns bakes whose lease has run out, and makes sure that nothing finds them again.
local bakes = redis.call('ZRANGEBYSCORE', LEASES, '-inf', now_ms(), 'LIMIT', 0, 100)
for _, bake in ipairs(bakes) do drop_alias(bake) end
return bakes
