-- Moves a character and its history to the trash. The record gets the delete and expiry times,
-- so the history still shows this delete after an undelete.
return once(function(live)
  if not live then return 'MISSING' end
  if is_stale(live) then return 'STALE' end
  local expiry = NOW + UNDO_MS
  local record = live .. time_field(DELETE_TIME_TAG, NOW) .. time_field(EXPIRE_TIME_TAG, expiry)
  put_deleted(ID, record, expiry)
  move_history(PAST, TRASH_PAST, ID, header_of(live).revision - 1)
  drop_live(ID)
  log_change(header_of(live).revision)
  local body = body_of(live)
  return 'OK', string.sub(record, HEADER_BYTES + #body + 1), body
end)
