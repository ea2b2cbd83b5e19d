-- Removes all that an owner has, and records when. Each step returns 1 when it has been done.
local steps = {}

local function erase()
  begin_writing_even_if_full()
  migrate_receipts()
  redis.call('ZADD', ERASED, digits(next_time()), OWNER_DIGEST)
  drop_all_data()
  finish_change()
  return 1
end

-- The caller has erased the owner's guests, and passes the arrivals that it saw. If another guest
-- has arrived since, nothing happens. If the owner is itself a moved guest, its link is kept, so
-- that a later revoke (a refund) still reaches its account.
function steps.owner()
  if redis.call('HLEN', ARRIVALS) * 2 ~= #ARGV - 3 then return 0 end
  for position = 4, #ARGV, 2 do
    if redis.call('HGET', ARRIVALS, ARGV[position]) ~= ARGV[position + 1] then return 0 end
  end
  return erase()
end

-- Erases a guest whose account is being erased, and closes it: it can never be used again.
function steps.guest()
  if (redis.call('HGET', MOVE, 'account') or '') ~= ARGV[4] then return 0 end
  redis.call('DEL', MOVE_ID, MOVE)
  redis.call('SADD', CLOSED, OWNER_DIGEST)
  return erase()
end

return steps[ARGV[3]]()
