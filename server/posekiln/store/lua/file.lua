-- One shared file, and its holders: the bakes that use it. It is removed with its last holder.
local FILE, HOLDERS, BARRED, UPLOAD = unpack(KEYS)
local STEP, BAKE = unpack(ARGV)
local BARRED_SECONDS = 24 * 60 * 60
local steps = {}

-- Returns 1 if the file is not whole yet, so that the holder must write it. A finished upload
-- becomes the file, with no copy.
function steps.hold()
  if redis.call('EXISTS', BARRED) == 1 then return 0 end
  redis.call('SADD', HOLDERS, BAKE)
  if redis.call('HEXISTS', FILE, 'chunks') == 1 then
    redis.call('UNLINK', UPLOAD)
    return 0
  end
  if redis.call('HEXISTS', UPLOAD, 'chunks') == 0 then return 1 end
  redis.call('HDEL', UPLOAD, 'id', 'size')
  redis.call('RENAME', UPLOAD, FILE)
  redis.call('PERSIST', FILE)
  return 0
end

-- A holder writes all the chunks, in order. Several may at once, since they write the same bytes.
function steps.write(chunk, chunks, data)
  if redis.call('SISMEMBER', HOLDERS, BAKE) == 0 then return end
  if redis.call('HEXISTS', FILE, 'chunks') == 1 then return end -- perhaps in chunks of another size
  redis.call('HSETNX', FILE, chunk, data)
  if chunk + 1 == tonumber(chunks) then redis.call('HSET', FILE, 'chunks', chunks) end
end

-- A hold that is still in flight would never be released, so this bake is barred from new holds.
function steps.release(pending_holds)
  redis.call('SREM', HOLDERS, BAKE)
  if redis.call('EXISTS', HOLDERS) == 0 then redis.call('UNLINK', FILE) end
  if pending_holds ~= '0' then redis.call('SET', BARRED, 1, 'EX', BARRED_SECONDS) end
end

return steps[STEP](unpack(ARGV, 3))
