-- Three of the four steps of a guest's move (see moves.py). The other, deliver, uses merge.lua.
local steps = {}

-- On the account. Returns the time of the move.
function steps.announce(guest)
  begin_writing()
  redis.call('HSETNX', ARRIVALS, guest, '')
  return next_time()
end

-- On the guest. Returns 1 if it is linked to `account`, and 0 if another account came first.
-- A move's id begins with a 16-byte digest of the guest and the account.
function steps.link(account, move_id, time)
  begin_writing()
  if is_closed() then return 0 end
  redis.call('SET', MOVE_ID, move_id, 'NX')
  if string.sub(redis.call('GET', MOVE_ID), 1, 16) ~= string.sub(move_id, 1, 16) then return 0 end
  redis.call('HSETNX', MOVE, 'account', account)
  redis.call('HSETNX', MOVE, 'time', time)
  migrate_receipts()
  finish_change()
  return 1
end

-- On the guest, once the account has everything. Its link and its receipts stay.
function steps.empty(move_id)
  begin_writing_even_if_full()
  if redis.call('GET', MOVE_ID) ~= move_id then return end
  drop_all_data()
  finish_change()
end

return steps[ARGV[3]](unpack(ARGV, 4))
