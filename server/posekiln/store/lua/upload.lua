-- One file that arrives in chunks. It is kept apart from the shared file with its digest until the
-- server has checked its content, so that a wrong chunk cannot damage another bake.
local UPLOAD, FILE = unpack(KEYS)
local steps = {}

-- Returns the file's size if all of it is there, as a checked upload or as a shared file.
function steps.size()
  for _, key in ipairs(KEYS) do
    local chunks, size = tonumber(redis.call('HGET', key, 'chunks')), 0
    for chunk = 0, (chunks or 0) - 1 do size = size + redis.call('HSTRLEN', key, chunk) end
    if chunks then return size end
  end
end

-- Returns 'HELD' if a bake holds the file already, or the upload's id if it is ready to be checked.
function steps.write(new_id, size, chunks, chunk, data, seconds)
  if redis.call('HEXISTS', FILE, 'chunks') == 1 then return 'HELD' end
  if redis.call('HEXISTS', UPLOAD, 'chunks') == 1 then
    redis.call('EXPIRE', UPLOAD, seconds)
    return
  end
  if redis.call('HGET', UPLOAD, 'size') ~= size then
    -- HSET comes first so that a full Redis rejects this. After the UNLINK, it would allow the
    -- writes.
    redis.call('HSET', UPLOAD, 'size', size)
    redis.call('UNLINK', UPLOAD)
    redis.call('HSET', UPLOAD, 'id', new_id, 'size', size)
  end
  redis.call('HSETNX', UPLOAD, chunk, data) -- a chunk must not change while it is being checked
  redis.call('EXPIRE', UPLOAD, seconds)
  return redis.call('HLEN', UPLOAD) == chunks + 2 and redis.call('HGET', UPLOAD, 'id')
end

-- The id shows that the upload was not removed and begun again during the check.
function steps.accept(id, chunks)
  if redis.call('HGET', UPLOAD, 'id') == id then redis.call('HSET', UPLOAD, 'chunks', chunks) end
end

return steps[ARGV[1]](unpack(ARGV, 2))
