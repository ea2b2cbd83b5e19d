-- The steps that fill one bake. Each returns nil to a writer that has been replaced, or whose bake
-- is being removed.
local BAKE, FRAMES, IMAGE_FILES, CLAIMS = unpack(KEYS)
local STEP, WRITER = unpack(ARGV)
local steps = {}

-- Makes one attempt the only writer, and clears what an earlier attempt wrote. Writer 0 is the
-- server, which creates the bake.
function steps.open(format)
  redis.call('HSET', BAKE, 'writer', WRITER, 'format', format)
  redis.call('UNLINK', FRAMES, IMAGE_FILES)
end

function steps.fields(...) redis.call('HSET', BAKE, ...) end
function steps.frames(...) redis.call('HSET', FRAMES, ...) end
function steps.images(...) redis.call('HSET', IMAGE_FILES, ...) end

-- Counts pending holds on files (see files.py): +1 before a hold is sent, and -1 once it is made.
function steps.claim(change, ...)
  for _, digest in ipairs({...}) do redis.call('HINCRBY', CLAIMS, digest, change) end
end

-- Records skin conflicts. This is the only step that may change a finished bake, so it needs no
-- writer. It must not recreate a bake that has been removed.
if STEP == 'note' then
  return redis.call('EXISTS', BAKE) == 1 and redis.pcall('HSETNX', BAKE, 'rivalries', ARGV[3]) == 1
end

local writer, me = tonumber(redis.call('HGET', BAKE, 'writer')), tonumber(WRITER)
local may_open = (writer and writer < me) or (not writer and me == 0)
if writer ~= me and not (STEP == 'open' and may_open) then return false end
steps[STEP](unpack(ARGV, 3))
return 1
