-- Brings one owner from store format 2 to 3. migration.py calls these steps.
local steps = {}

function steps.link_guest()
  begin_writing_even_if_full()
  redis.call('HSETNX', MOVE, 'account', ARGV[4])
  migrate_receipts()
end

function steps.name_arrival()
  begin_writing_even_if_full()
  if redis.call('HDEL', ARRIVALS, ARGV[4]) == 1 and ARGV[5] then
    redis.call('HSETNX', ARRIVALS, ARGV[5], ARGV[6])
  end
end

-- The arguments are each character's id, etag and name. One saved since is already indexed.
function steps.index()
  begin_writing()
  for position = 4, #ARGV, 3 do
    local record = redis.call('HGET', LIVE, ARGV[position])
    if record and header_of(record).etag == ARGV[position + 1] then
      put_name(ARGV[position], ARGV[position + 2])
    end
  end
  migrate_receipts()
end

steps[ARGV[3]]()
finish_change()
