-- Helpers for an idempotent change (see once.lua). Each such script takes these arguments next.
local ID, REQUEST, FINGERPRINT, REMEMBER_MS, ETAG, NEW_ETAG, NAME, LOG_ENTRY, FORWARDED_FROM,
  KEEP_REVISIONS, MAX_CHARACTERS, MAX_BYTES, UNDO_MS, GUEST_BUDGET = unpack(ARGV, 3)
local OWN_ARGUMENTS = 17
local MAX_ANSWERS = IS_GUEST and 100 or 10000

-- The protobuf tags (field number and wire type) of Character's fields, and of OwnerLogEntry's.
local ETAG_TAG, PUBLIC_TAG, REVISION_TAG = 8 * 8 + 2, 10 * 8, 12 * 8
local CREATE_TIME_TAG, UPDATE_TIME_TAG = 13 * 8 + 2, 14 * 8 + 2
local DELETE_TIME_TAG, EXPIRE_TIME_TAG = 15 * 8 + 2, 16 * 8 + 2
local RESTORED_FROM_TAG, LOGGED_REVISION_TAG = 18 * 8, 5 * 8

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

local function record_of(body, public, etag, revision, created, restored_from)
  local stamp = bytes_field(ETAG_TAG, etag) .. (public == 1 and varint(PUBLIC_TAG) .. '\1' or '')
    .. varint(REVISION_TAG) .. varint(revision)
    .. time_field(CREATE_TIME_TAG, created) .. time_field(UPDATE_TIME_TAG, NOW)
    .. (restored_from and varint(RESTORED_FROM_TAG) .. varint(restored_from) or '')
  return struct.pack(HEADER, FORMAT, public, etag, revision, created, #body) .. body .. stamp, stamp
end

local function is_stale(record)
  return ETAG ~= '' and not (record and header_of(record).etag == ETAG)
end

-- While the guests' budget is used up, no guest's data may grow. Its answers and its log then
-- drop an old entry for each new one.
local IS_CAPPED = GUEST_BUDGET == 'full'

local function log_change(revision)
  local entry = LOG_ENTRY .. varint(LOGGED_REVISION_TAG) .. varint(revision)
  append_log(LOG, entry, IS_CAPPED and math.max(redis.call('LLEN', LOG), 1))
end

-- Makes `body` the newest revision, and returns a status and its stamp (see records.py). An id that
-- was deleted continues its old history, so creating it again loses nothing.
local function commit(body, public, created, is_undo, restored_from)
  local previous, past = find(ID)
  if past ~= PAST and redis.call('HLEN', LIVE) >= tonumber(MAX_CHARACTERS) then return 'TOO_MANY' end
  local revision = previous and header_of(previous).revision + 1 or 1
  local record, stamp = record_of(body, public, NEW_ETAG, revision, created, restored_from)
  local last_dropped, more = revision - KEEP_REVISIONS, #record + RECORD_OVERHEAD
  if previous and last_dropped == revision - 1 then
    more = more - #previous - RECORD_OVERHEAD - history_size(past, ID, last_dropped - 1)
  elseif previous then
    more = more - history_size(past, ID, last_dropped)
  end
  if is_undo and more > 0 and (IS_CAPPED or bytes_stored() + more > tonumber(MAX_BYTES)) then
    -- An undelete must work over the quota, so reuse the deleted revision, with a new etag.
    record, stamp = record_of(body, public, NEW_ETAG, revision - 1, created)
    move_history(past, PAST, ID, revision - 2)
    previous = nil
  elseif IS_CAPPED and more > 0 then
    return 'GUESTS_FULL'
  elseif not make_room(more, tonumber(MAX_BYTES), ID) then
    return 'TOO_LARGE'
  end
  if previous then
    put_record(PAST, past_field(revision - 1, ID), previous)
    if past ~= PAST then move_history(past, PAST, ID, revision - 2) end
    drop_history(PAST, ID, last_dropped)
  end
  if past ~= PAST then drop_deleted(ID) end
  put_live(ID, record, NAME)
  log_change(header_of(record).revision)
  return 'OK', stamp
end
