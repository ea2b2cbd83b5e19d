-- Helpers for a change that happens once. Each such script takes these arguments first.
local OWNER, ID, REQUEST, FINGERPRINT, REMEMBER_MS, ETAG, NEW_ETAG, KEEP_REVISIONS, MOST_CHARACTERS,
  UNDO_MS = unpack(ARGV)
local OWN_ARGUMENTS = 11

-- Character's fields, each as its number and wire type stand on the wire.
local ETAG_TAG, PUBLIC_TAG, REVISION_TAG = 8 * 8 + 2, 10 * 8, 12 * 8
local CREATE_TIME_TAG, UPDATE_TIME_TAG = 13 * 8 + 2, 14 * 8 + 2
local DELETE_TIME_TAG, EXPIRE_TIME_TAG = 15 * 8 + 2, 16 * 8 + 2

local function varint(number)
  if number < 128 then return string.char(number) end
  return string.char(number % 128 + 128) .. varint(math.floor(number / 128))
end

local function bytes_field(tag, bytes)
  return varint(tag) .. varint(#bytes) .. bytes
end

local function time_field(tag, ms)
  local seconds, nanos = math.floor(ms / 1000), ms % 1000 * 1000000
  return bytes_field(tag, '\8' .. varint(seconds) .. (nanos > 0 and '\16' .. varint(nanos) or ''))
end

local function body_of(record)
  return string.sub(record, HEADER_BYTES + 1, HEADER_BYTES + header_of(record).body_bytes)
end

local function record_of(body, public, etag, revision, created)
  local stamp = bytes_field(ETAG_TAG, etag) .. (public == 1 and varint(PUBLIC_TAG) .. '\1' or '')
    .. varint(REVISION_TAG) .. varint(revision)
    .. time_field(CREATE_TIME_TAG, created) .. time_field(UPDATE_TIME_TAG, NOW)
  return struct.pack(HEADER, FORMAT, public, etag, revision, created, #body) .. body .. stamp, stamp
end

local function is_stale(live)
  return ETAG ~= '' and not (live and header_of(live).etag == ETAG)
end

-- Makes `body` the newest revision, and returns its stamp; or nothing if the owner has too many.
-- An id that was deleted takes up its old history, so creating it again loses nothing.
local function commit(body, public, created)
  local previous, past = find(ID)
  local revision = 1
  if past ~= PAST and redis.call('HLEN', LIVE) >= tonumber(MOST_CHARACTERS) then return end
  if previous then
    local newest = header_of(previous).revision
    revision = newest + 1
    redis.call('HSET', PAST, past_field(newest, ID), previous)
    if past ~= PAST then move_history(past, PAST, ID, newest - 1) end
    drop_history(PAST, ID, revision - KEEP_REVISIONS)
  end
  if past ~= PAST then drop_deleted(ID) end
  local record, stamp = record_of(body, public, NEW_ETAG, revision, created)
  put_live(OWNER, ID, record)
  return stamp
end

local function first_answer()
  local expiry = tonumber(redis.call('ZSCORE', ANSWER_EXPIRY, REQUEST))
  local remembered = expiry and expiry > NOW and redis.call('HGET', ANSWERS, REQUEST)
  if not remembered then return end
  local fingerprint, status, payload = cmsgpack.unpack(remembered)
  if fingerprint == FINGERPRINT then
    -- A write for WAIT to confirm, which a full Redis allows too.
    redis.call('PEXPIRE', ANSWERS, math.max(redis.call('PTTL', ANSWERS), 1))
    return {status, payload}
  end
  -- A request that was refused changed nothing, so its id can serve a corrected one.
  if status == 'OK' then return {'REUSED', ''} end
end

-- Runs `change` on the live record, if any, unless this request has been answered before.
local function once(change)
  local answer = first_answer()
  if answer then return answer end
  local newest, past = find(ID)
  if newest and string.byte(newest) > FORMAT then return {'NEWER', newest} end
  begin_writing()
  local status, payload = change(past == PAST and newest)
  redis.call('HSET', ANSWERS, REQUEST, cmsgpack.pack(FINGERPRINT, status, payload or ''))
  redis.call('ZADD', ANSWER_EXPIRY, NOW + REMEMBER_MS, REQUEST)
  tidy_answers()
  tidy_trash()
  return {status, payload or ''}
end
