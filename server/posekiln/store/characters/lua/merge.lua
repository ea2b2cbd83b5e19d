-- Applies a plan from `OwnerUpdate`, all of it or none. Each part of the plan names the state that
-- it expects; if any has changed since, the answer is STALE and the caller plans again.
local plan = cjson.decode(ARGV[3])

-- Binary values follow the plan, in the order in which this script uses them.
local position = 3
local function take(count)
  local values = {}
  for index = 1, count do values[index] = ARGV[position + index] end
  position = position + count
  return values
end

local function version_of(id)
  local record, past = find(id)
  if not record then return '' end
  local header = header_of(record)
  return header.etag .. ':' .. digits(header.revision) .. (past == PAST and '' or ':deleted')
end

local function is_stale()
  if erased_at() ~= plan.erased or is_closed() ~= plan.closed then return true end
  if (redis.call('GET', MOVE_ID) or '') ~= take(1)[1] then return true end
  for _, character in ipairs(plan.characters) do
    if version_of(character.id) ~= character.expected then return true end
  end
  for _, grant in ipairs(plan.grants) do
    if (tonumber(redis.call('HGET', GRANT_TIMES, grant.sku)) or 0) ~= grant.expected then return true end
  end
  for _, arrival in ipairs(plan.arrivals) do
    if (redis.call('HGET', ARRIVALS, arrival.guest) or '') ~= arrival.expected then return true end
  end
end

-- `records` is a whole history, oldest first, or empty to remove the character.
local function replace_character(character, records)
  local id, is_deleted = character.id, character.expiry > 0
  drop_live(id)
  drop_deleted(id)
  local newest = table.remove(records)
  for _, record in ipairs(records) do
    put_record(is_deleted and TRASH_PAST or PAST, past_field(header_of(record).revision, id), record)
  end
  if not newest then return end
  if is_deleted then put_deleted(id, newest, character.expiry) else put_live(id, newest, character.name) end
end

if is_stale() then return 'STALE' end
begin_writing()
-- A move may take an account over its limits, but not one that is over them already.
if plan.max_characters then
  if redis.call('HLEN', LIVE) > plan.max_characters then return 'FULL' end
  if not make_room(1, plan.max_bytes + 1, '') then return 'FULL' end
end

for _, character in ipairs(plan.characters) do replace_character(character, take(character.count)) end
for _, grant in ipairs(plan.grants) do
  if grant.time then
    put_grant(grant.sku, grant.held, grant.time)
  else
    redis.call('SREM', GRANTS, grant.sku)
    redis.call('SREM', REVOKED, grant.sku)
    redis.call('HDEL', GRANT_TIMES, grant.sku)
  end
end
for _, arrival in ipairs(plan.arrivals) do
  if arrival.value then
    redis.call('HSET', ARRIVALS, arrival.guest, arrival.value)
  else
    redis.call('HDEL', ARRIVALS, arrival.guest)
  end
end
for _ = 1, plan.receipts do redis.call('HSET', RECEIPTS, unpack(take(2))) end
prune_receipts()
merge_log(LOG, take(plan.log), plan.erase_until)
merge_log(GRANT_LOG, take(plan.grant_log), plan.erase_until)

if plan.erase_until > 0 then
  if plan.unlink then redis.call('DEL', MOVE_ID, MOVE) end
  if not has_data() then drop_all_data() end
  if plan.close and not has_data() then redis.call('SADD', CLOSED, OWNER_DIGEST) end
  redis.call('ZADD', ERASED, 'GT', digits(plan.erase_until), OWNER_DIGEST)
end
finish_change()
return 'OK'
