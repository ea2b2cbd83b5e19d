-- Saves an earlier revision again. It keeps the current `public`, so a private character stays so.
local revision = tonumber(ARGV[OWN_ARGUMENTS])
return once(function(live)
  if not live then return 'MISSING' end
  if is_stale(live) then return 'STALE' end
  local header, wanted = header_of(live), live
  if revision ~= header.revision then
    wanted = revision < header.revision and redis.call('HGET', PAST, past_field(revision, ID))
  end
  if not wanted then
    local oldest = header.revision
    for _ in history(PAST, ID, oldest - 1) do oldest = oldest - 1 end
    return 'NO_REVISION', string.format('%d to %d', oldest, header.revision)
  end
  local body = body_of(wanted)
  local status, stamp = commit(body, header.public, header.created, false, revision)
  return status, stamp, body
end)
