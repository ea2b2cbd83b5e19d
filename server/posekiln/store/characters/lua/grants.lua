-- Helpers for grants and their receipts. A receipt is the answer to a grant or a revoke. It has no
-- expiry, so that even a very late retry changes nothing.
local RECEIPT = '>dc16I4' -- time, the request's fingerprint, and how many skus changed
local MAX_RECEIPTS, RECEIPTS_PRUNED_AT_ONCE = 10000, 1000

local function put_grant(sku, is_held, time)
  redis.call('SADD', is_held and GRANTS or REVOKED, sku)
  redis.call('SREM', is_held and REVOKED or GRANTS, sku)
  redis.call('HSET', GRANT_TIMES, sku, digits(time))
end

local function prune_receipts()
  if redis.call('HLEN', RECEIPTS) <= MAX_RECEIPTS + RECEIPTS_PRUNED_AT_ONCE then return end
  local fields, by_age = redis.call('HGETALL', RECEIPTS), {}
  for position = 1, #fields, 2 do
    by_age[#by_age + 1] = {fields[position], (struct.unpack(RECEIPT, fields[position + 1]))}
  end
  table.sort(by_age, function(one, other) return one[2] < other[2] end)
  for position = 1, #by_age - MAX_RECEIPTS do redis.call('HDEL', RECEIPTS, by_age[position][1]) end
end

-- Store format 2 kept receipts in ANSWERS, where only they have a plain number as their payload.
local function migrate_receipts()
  local fields = redis.call('HGETALL', ANSWERS)
  for position = 1, #fields, 2 do
    local fingerprint, status, payload = cmsgpack.unpack(fields[position + 1])
    if status == 'OK' and string.find(payload, '^%d+$') then
      local receipt = struct.pack(RECEIPT, 0, fingerprint, tonumber(payload))
      redis.call('HSETNX', RECEIPTS, fields[position], receipt)
    end
  end
end
