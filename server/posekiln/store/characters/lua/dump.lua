-- Reads an owner: its state and arrivals, then its grants and logs if `details` is '1', then whole
-- histories (newest first) until they pass `max_bytes`, and last the ids that did not fit.
local details, max_bytes, all_ids = ARGV[3], tonumber(ARGV[4]), ARGV[5] == '1'
local ids = {}
for position = 6, #ARGV do ids[position - 5] = ARGV[position] end
if all_ids then
  ids = redis.call('ZRANGE', IDS, 0, -1)
  for _, id in ipairs(redis.call('ZRANGEBYSCORE', TRASH_EXPIRY, '(' .. digits(NOW), '+inf')) do
    ids[#ids + 1] = id
  end
  -- No script runs when an owner's last keys expire, so it is removed from the indexes here.
  if not has_data() and redis.call('ZSCORE', OWNERS, OWNER) then pcall(finish_change) end
end

local move = redis.call('HMGET', MOVE, 'account', 'time')
local state = {
  next_time(), erased_at(), is_closed() and 1 or 0,
  redis.call('GET', MOVE_ID) or '', move[1] or '', move[2] or '0',
}
local extras = {}
if details == '1' then
  extras = {
    redis.call('SMEMBERS', GRANTS), redis.call('SMEMBERS', REVOKED),
    redis.call('HGETALL', GRANT_TIMES), redis.call('HGETALL', RECEIPTS),
    redis.call('LRANGE', LOG, 0, -1), redis.call('LRANGE', GRANT_LOG, 0, -1),
  }
end

local histories, unread, bytes = {}, {}, 0
for _, id in ipairs(ids) do
  local newest, past = find(id)
  if newest and bytes >= max_bytes then
    unread[#unread + 1] = id
  elseif newest then
    local records = {newest}
    for _, record in history(past, id, header_of(newest).revision - 1) do
      records[#records + 1] = record
    end
    for _, record in ipairs(records) do bytes = bytes + #record end
    histories[#histories + 1] = {id, records}
  end
end
return {state, redis.call('HGETALL', ARRIVALS), extras, histories, unread}
