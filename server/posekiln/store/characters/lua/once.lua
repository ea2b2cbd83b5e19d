-- Makes changes idempotent: it stores each request's answer, and gives a retry the same answer.

-- Returns the body with this digest from any revision that the character still keeps.
local function kept_body(size, digest)
  local record, past = find(ID)
  local earlier = record and history(past, ID, header_of(record).revision - 1)
  while record do
    if header_of(record).body_bytes == size and redis.sha1hex(body_of(record)) == digest then
      return body_of(record)
    end
    record = select(2, earlier())
  end
end

local function first_answer()
  local receipt = redis.call('HGET', RECEIPTS, REQUEST)
  if receipt then
    local _, fingerprint, count = struct.unpack(RECEIPT, receipt)
    if fingerprint ~= FINGERPRINT then return {'REUSED', ''} end
    pcall(begin_writing) -- for WAIT to confirm; a full Redis must still answer
    return {'OK', digits(count)}
  end
  local expiry = tonumber(redis.call('ZSCORE', ANSWER_EXPIRY, REQUEST))
  local remembered = expiry and expiry > NOW and redis.call('HGET', ANSWERS, REQUEST)
  if not remembered then return end
  local fingerprint, status, payload, size, digest = cmsgpack.unpack(remembered)
  if fingerprint == FINGERPRINT then
    -- A write for WAIT to confirm, which a full Redis allows too.
    redis.call('PEXPIRE', ANSWERS, math.max(redis.call('PTTL', ANSWERS), 1))
    if not digest then return {status, payload} end
    local body = kept_body(size, digest)
    return body and {status, body .. payload} or {'BODY_GONE', payload}
  end
  -- A refused request changed nothing, so a corrected one may use its id.
  if status == 'OK' then return {'REUSED', ''} end
end

-- Returns the reply for a request that must not run: a retry, or one for a moved or closed guest.
local function early_reply()
  local answer = first_answer()
  if answer then return answer end
  if redis.call('EXISTS', MOVE_ID) == 1 then return {'MOVED', ''} end
  local is_unlinked = FORWARDED_FROM ~= '' and redis.call('HEXISTS', ARRIVALS, FORWARDED_FROM) == 0
  if is_closed() or is_unlinked then return {'CLOSED', ''} end
end

local function remember(status, payload, body)
  local limit = IS_CAPPED and math.max(redis.call('ZCARD', ANSWER_EXPIRY), 1) or MAX_ANSWERS
  local answer = cmsgpack.pack(FINGERPRINT, status, payload)
  if body ~= '' then answer = answer .. cmsgpack.pack(#body, redis.sha1hex(body)) end
  redis.call('HSET', ANSWERS, REQUEST, answer)
  redis.call('ZADD', ANSWER_EXPIRY, NOW + REMEMBER_MS, REQUEST)
  prune(ANSWER_EXPIRY, limit, function(request)
    redis.call('HDEL', ANSWERS, request)
    redis.call('ZREM', ANSWER_EXPIRY, request)
  end, ANSWERS)
end

-- Calls `change` with the live record, or false. `change` returns a status, the payload to store
-- for retries, and perhaps the character's body, which the reply has before the payload.
local function once(change)
  local reply = early_reply()
  if reply then return reply end
  if GUEST_BUDGET ~= 'open' and not has_data() then return {'GUESTS_FULL', ''} end
  local newest, past = find(ID)
  if newest and string.byte(newest) > FORMAT then return {'NEWER', newest} end
  begin_writing()
  local status, payload, body = change(past == PAST and newest)
  payload, body = payload or '', status == 'OK' and body or ''
  -- A guest with no data is in no index, so its answers would not count against the guests' budget.
  if not IS_GUEST or has_data() then remember(status, payload, body) end
  finish_change()
  return {status, body .. payload}
end

-- Grants or revokes `skus`. Answers with how many changed.
local function set_grants(skus, is_held, limit)
  local reply = early_reply()
  if reply then return reply end
  begin_writing()
  local count = 0
  for _, sku in ipairs(skus) do
    if (redis.call('SISMEMBER', GRANTS, sku) == 1) ~= is_held then count = count + 1 end
  end
  if is_held and count > 0 and redis.call('SCARD', GRANTS) + count > limit then
    remember('TOO_MANY_GRANTS', digits(limit), '')
    return {'TOO_MANY_GRANTS', digits(limit)}
  end
  local time = append_log(GRANT_LOG, LOG_ENTRY)
  for _, sku in ipairs(skus) do
    local previous = tonumber(redis.call('HGET', GRANT_TIMES, sku)) or 0
    put_grant(sku, is_held, math.max(time, previous + 1))
  end
  redis.call('HSET', RECEIPTS, REQUEST, struct.pack(RECEIPT, time, FINGERPRINT, count))
  prune_receipts()
  finish_change()
  return {'OK', digits(count)}
end
