-- Helpers for reading one owner's characters. Every script takes the same keys, in this order.
-- keys.py describes them. MOVE_ID is the key that is stored as "heir".
local OWNERS, SEARCH, GUEST_BYTES, WRITTEN, ERASED, CLOSED, RECEIPTS,
  MOVE_ID, MOVE, LIVE, PAST, IDS, PUBLIC, NAMES, TRASH, TRASH_PAST, TRASH_EXPIRY, ANSWERS,
  ANSWER_EXPIRY, BYTES, GRANTS, REVOKED, GRANT_TIMES, LOG, GRANT_LOG, ARRIVALS = unpack(KEYS)
local FIRST_DATA_KEY = 10 -- the keys from LIVE on hold what a move or an erasure removes

local FORMAT = 1
local HEADER, HEADER_BYTES = '>BBc16ddI4', 38

local time = redis.call('TIME')
local NOW_MICROS = time[1] * 1000000 + time[2]
local NOW = math.floor(NOW_MICROS / 1000)

-- Lua would write a large number with an exponent, and round it.
local function digits(number)
  return string.format('%d', number)
end

local function header_of(record)
  local _, public, etag, revision, created, body_bytes = struct.unpack(HEADER, record)
  return {
    public = public, etag = etag, revision = revision, created = created, body_bytes = body_bytes,
  }
end

local function past_field(revision, id)
  return digits(revision) .. ':' .. id
end

local function deleted_record(id)
  local expiry = tonumber(redis.call('ZSCORE', TRASH_EXPIRY, id))
  return expiry and expiry > NOW and redis.call('HGET', TRASH, id)
end

-- Returns a character's newest record, deleted or not, and the hash that holds its history.
local function find(id)
  local record = redis.call('HGET', LIVE, id)
  if record then return record, PAST end
  return deleted_record(id), TRASH_PAST
end

-- Iterates over a history's fields and records, from `revision` back to its beginning.
local function history(past, id, revision)
  revision = revision + 1
  return function()
    revision = revision - 1
    local field = past_field(revision, id)
    local record = redis.call('HGET', past, field)
    if record then return field, record end
  end
end
