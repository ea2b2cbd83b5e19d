-- Creates or replaces a character. Returns only the stamp (records.py): the caller has the body.
local body, public, overwrite, keep_deleted = unpack(ARGV, OWN_ARGUMENTS)
return once(function(live)
  if is_stale(live) then return live and 'STALE' or 'GONE' end
  if live and ETAG == '' and overwrite ~= '1' then return 'EXISTS' end
  if not live and keep_deleted and deleted_record(ID) then return 'IS_DELETED' end
  return commit(body, tonumber(public), live and header_of(live).created or NOW)
end)
