-- Ends a job with an error. An outfit that failed is baked again when it is next asked for.
local id, attempt, encoded_error = unpack(ARGV)
if not is_mine(attempt) then return end
redis.call('ZREM', LEASES, id) -- first, because a full Redis lets a script go on after a removal
end_job('state', 'FAILED', 'error', encoded_error)
drop_alias(id)
discard(id)
