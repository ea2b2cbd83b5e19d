-- A job's states, and every step between them.
--
--   submit --> QUEUED -- begin --> RUNNING -- succeed --> SUCCEEDED
--                ^---- release ------+  +----- fail ----> FAILED
--
-- A variant and a plan each have a `submit` and a `succeed` of their own, and publish nothing.
-- While one is QUEUED, `withdraw` removes it once nobody waits for it.
-- `begin` also takes over a RUNNING job whose worker has stopped sending `report`. A job whose
-- upload is the newest revision's goes straight to SUCCEEDED, at `submit`, `begin` or `succeed`.
--
-- A rig's or a plan's job enters the queue at once. A variant's job waits until a worker finds the
-- queue empty. Variants are then queued one at a time, from each caller in turn.
local GROUP = 'workers'
local ENDED_JOB_SECONDS, ENDED_SIDE_JOB_SECONDS = 24 * 60 * 60, 5 * 60
local REPLACED_BAKE_SECONDS = 30
local PLANNED_FILES_SECONDS = 30 -- so that the bake which follows a plan need not upload them again

local function enqueue(id)
  redis.pcall('XGROUP', 'CREATE', QUEUE, GROUP, '0', 'MKSTREAM')
  return redis.call('XADD', QUEUE, '*', 'job', id)
end

local function dequeue(entry)
  redis.call('XACK', QUEUE, GROUP, entry)
  redis.call('XDEL', QUEUE, entry)
end

local function read_queue(worker)
  local read = redis.pcall('XREADGROUP', 'GROUP', GROUP, worker, 'COUNT', 1, 'STREAMS', QUEUE, '>')
  return read and not read.err and read[1][2][1]
end

local function waiting_for(caller)
  return redis.call('ZLEXCOUNT', WAITING, '[' .. caller, '(' .. caller .. '~')
end

local function enqueue_next_variant()
  local caller = redis.call('LINDEX', TURNS, 0) and redis.call('LPOP', TURNS)
  if not caller then return false end
  local oldest = redis.call('ZRANGEBYLEX', WAITING, '[' .. caller, '+', 'LIMIT', 0, 1)[1]
  redis.call('ZREM', WAITING, oldest)
  if waiting_for(caller) > 0 then redis.call('RPUSH', TURNS, caller) end
  enqueue(oldest:match('[^:]*$'))
  return true
end

local function end_job(...)
  redis.call('HSET', JOB, ...)
  local is_side_job = redis.call('HDEL', JOB, 'outfit', 'to_plan') > 0
  redis.call('EXPIRE', JOB, is_side_job and ENDED_SIDE_JOB_SECONDS or ENDED_JOB_SECONDS)
  local entry = redis.call('HGET', JOB, 'entry')
  if entry then dequeue(entry) end
end

local function is_mine(attempt)
  local job = redis.call('HMGET', JOB, 'state', 'attempts')
  return job[1] == 'RUNNING' and job[2] == attempt
end

-- Whether a later job has already won. Of two jobs that stage, the later one wins. A job that
-- stages never supersedes one that publishes.
local function is_late(ticket, stages)
  return ticket <= math.max(rig_number('settled'), stages and rig_number('staged_ticket') or 0)
end

local function claim_ticket(ticket, stages)
  if stages then redis.call('HSET', RIG, 'staged_ticket', ticket) else settle(ticket) end
end

-- Ends a job whose upload is already live. If the job was to stage it, the staged bake is dropped,
-- or a later promotion would publish an older upload.
local function end_unchanged(ticket, stages)
  end_job('state', 'SUCCEEDED', 'progress', 1, 'unchanged', 1, 'revision', rig_number('revision'))
  if is_late(ticket, stages) then return end
  if stages then unstage(REPLACED_BAKE_SECONDS) end
  claim_ticket(ticket, stages)
end

local function end_if_unchanged()
  local digest, force, ticket, stages =
    unpack(redis.call('HMGET', JOB, 'digest', 'force', 'ticket', 'stage'))
  if not digest or force == '1' or redis.call('HGET', RIG, 'digest') ~= digest then return false end
  end_unchanged(tonumber(ticket), stages == '1')
  discard(JOB_ID)
  return true
end

-- Returns the job; 'FULL'; the live revision if it is not the `expected` one; or 'STORE_IT' if there
-- is something to bake, and its source is not stored yet.
-- So an upload that is refused or changes nothing is never written.
function steps.submit(digest, force, stages, refuse_losses, is_stored, max_queue, expected)
  if redis.call('EXISTS', JOB) == 0 then
    if force == '1' or redis.call('HGET', RIG, 'digest') ~= digest then
      if expected ~= '' and tonumber(expected) ~= rig_number('revision') then
        cut_lease(JOB_ID, 0)
        return rig_number('revision')
      end
      if redis.call('XLEN', QUEUE) >= tonumber(max_queue) then
        cut_lease(JOB_ID, 0)
        return 'FULL'
      end
      if is_stored == '0' then return 'STORE_IT' end
    end
    redis.call('HSET', JOB, 'state', 'QUEUED', 'rig', RIG_NAME, 'digest', digest, 'force', force,
      'stage', stages, 'refuse_losses', refuse_losses, 'expected', expected,
      'ticket', redis.call('HINCRBY', RIG, 'tickets', 1), 'created', NOW)
    if not end_if_unchanged() then
      enqueue(JOB_ID)
      redis.call('ZREM', LEASES, JOB_ID)
    end
  end
  return redis.call('HGETALL', JOB)
end

-- Returns 'FULL', or nothing.
function steps.submit_plan(request, max_queue)
  if redis.call('EXISTS', JOB) == 1 then return end
  if redis.call('XLEN', QUEUE) >= tonumber(max_queue) then
    cut_lease(JOB_ID, 0)
    return 'FULL'
  end
  redis.call('HSET', JOB, 'state', 'QUEUED', 'rig', RIG_NAME, 'to_plan', request, 'created', NOW)
  redis.call('HSET', JOB, 'entry', enqueue(JOB_ID))
  redis.call('ZREM', LEASES, JOB_ID)
end

-- Returns {status, the variant's job}, where the status is 'READY', 'QUEUED', or 'SHARED' if
-- another call queued it. Returns {'GONE'} if the base bake is gone, and {'FULL'} or
-- {'CALLER_FULL'} at a queue limit. With no JOB_ID, it returns {'STORE_IT'} instead of queueing:
-- the caller must then create a bake and call again.
function steps.submit_variant(base, label, variant, seconds, budget, caller, waiter,
    max_per_caller, max_waiting)
  local alias, of = variant_alias(base, label)
  local known = alias and redis.call('HGET', BAKES, alias)
  if known ~= JOB_ID then cut_lease(JOB_ID, 0) end -- its bake is swept, unless it is queued below
  if not alias then return {'GONE'} end
  if known and renew(known, seconds) then
    if redis.call('ZSCORE', USES, known) then return {'READY', known} end
    return {known == JOB_ID and 'QUEUED' or 'SHARED', known}
  end
  caller = redis.sha1hex(caller)
  if waiting_for(caller) >= tonumber(max_per_caller) then return {'CALLER_FULL'} end
  if redis.call('ZCARD', WAITING) >= tonumber(max_waiting) then return {'FULL'} end
  if JOB_ID == '' then return {'STORE_IT'} end
  local place = string.format('%s:%d:%s', caller, NOW, JOB_ID)
  redis.call('HSET', JOB, 'state', 'QUEUED', 'rig', RIG_NAME, 'base', base, 'of', of,
    'place', place, 'waiter:' .. waiter, 1,
    'outfit', variant, 'keep', seconds, 'budget', budget, 'created', NOW)
  redis.call('ZREM', LEASES, JOB_ID)
  set_alias(alias, JOB_ID)
  if waiting_for(caller) == 0 then redis.call('RPUSH', TURNS, caller) end
  redis.call('ZADD', WAITING, 0, place)
  redis.call('XADD', BELL, 'MAXLEN', 1, '*', 'job', JOB_ID)
  redis.call('EXPIRE', BELL, 60)
  return {'QUEUED', JOB_ID}
end

function steps.join(waiter)
  if redis.call('HGET', JOB, 'state') == 'QUEUED' then redis.pcall('HSET', JOB, 'waiter:' .. waiter, 1) end
end

-- Drops a variant's or a plan's job that no worker has begun, unless another server waits for it.
function steps.withdraw(waiter)
  redis.call('HDEL', JOB, 'waiter:' .. waiter)
  local state, place, entry, plan = unpack(redis.call('HMGET', JOB, 'state', 'place', 'entry', 'to_plan'))
  if state ~= 'QUEUED' or not (place or plan) then return end
  for _, field in ipairs(redis.call('HKEYS', JOB)) do
    if field:find('^waiter:') then return end
  end
  if place and redis.call('ZREM', WAITING, place) == 1 then
    local caller = place:match('^[^:]*')
    if waiting_for(caller) == 0 then redis.call('LREM', TURNS, 0, caller) end
  end
  if entry then dequeue(entry) end
  redis.call('DEL', JOB)
  drop_alias(JOB_ID)
  discard(JOB_ID)
end

-- Gives a worker an entry of the queue as {entry, {'job', id}}, or nil. An entry whose worker has
-- been silent for too long comes before a new one.
function steps.take(worker, silence_ms)
  local pending = redis.pcall('XPENDING', QUEUE, GROUP, '-', '+', 1000)
  for _, held in ipairs(pending) do
    if held[3] >= tonumber(silence_ms) then
      local entry = redis.call('XCLAIM', QUEUE, GROUP, worker, 0, held[1])[1]
      if entry then return entry end
    end
  end
  local entry = read_queue(worker) or (enqueue_next_variant() and read_queue(worker))
  if entry or pending.err or #pending > 0 then return entry end
  -- Remove idle workers from the consumer group, or every restart would leave a name behind.
  for _, consumer in ipairs(redis.call('XINFO', 'CONSUMERS', QUEUE, GROUP)) do
    if consumer[2] ~= worker then redis.call('XGROUP', 'DELCONSUMER', QUEUE, GROUP, consumer[2]) end
  end
end

-- Starts an attempt. Returns the job, or nil if there is nothing left to do.
function steps.begin(entry)
  local state, of = unpack(redis.call('HMGET', JOB, 'state', 'of'))
  if state ~= 'QUEUED' and state ~= 'RUNNING' then return dequeue(entry) end
  redis.call('HDEL', JOB, 'progress')
  redis.call('HSET', JOB, 'state', 'RUNNING', 'entry', entry)
  if end_if_unchanged() then return false end
  local base = of and redis.call('HGET', BAKES, of) -- a repack may have replaced the base bake
  if base then redis.call('HSET', JOB, 'base', base) end
  redis.call('HINCRBY', JOB, 'attempts', 1)
  return redis.call('HGETALL', JOB)
end

-- A worker's heartbeat. Returns 0 if another worker has taken the job over.
function steps.report(attempt, worker, progress)
  if not is_mine(attempt) then return 0 end
  redis.call('XCLAIM', QUEUE, GROUP, worker, 0, redis.call('HGET', JOB, 'entry'), 'JUSTID')
  redis.call('HSET', JOB, 'progress', progress)
  return 1
end

-- A worker that is stopping hands its job back. The attempt does not count as a crash.
function steps.release(attempt)
  if not is_mine(attempt) then return end
  dequeue(redis.call('HGET', JOB, 'entry'))
  redis.call('HINCRBY', JOB, 'released', 1)
  redis.call('HSET', JOB, 'state', 'QUEUED')
  enqueue(JOB_ID)
end

-- A variant that failed is baked again when it is next asked for.
function steps.fail(attempt, encoded_error)
  if not is_mine(attempt) then return end
  drop_alias(JOB_ID)
  end_job('state', 'FAILED', 'error', encoded_error)
  discard(JOB_ID)
end

function steps.succeed_variant(attempt, bytes, remaining)
  if not is_mine(attempt) then return end
  local keep, budget = unpack(redis.call('HMGET', JOB, 'keep', 'budget'))
  end_job('state', 'SUCCEEDED', 'progress', 1)
  keep_variant(JOB_ID, keep, bytes, math.min(budget or remaining, remaining))
end

function steps.succeed_plan(attempt, plan)
  if not is_mine(attempt) then return end
  end_job('state', 'SUCCEEDED', 'progress', 1, 'plan', plan)
  lease(JOB_ID, PLANNED_FILES_SECONDS)
end

-- Publishes or stages the bake, and returns the job's revision if it has one. Returns 'LATE' if a
-- newer bake, a rollback or a delete came first, which leaves the job to `fail`. Returns 'MOVED' if
-- its losses were counted against a revision that is no longer the live one.
--
-- A bake with the same content as the live revision, as after a repack of its atlas, replaces the
-- live bake under the same number. So the revision keeps its variants, and the old pages are freed.
function steps.succeed(attempt, content, compared, losses, seconds, count)
  if is_mine(attempt) and not end_if_unchanged() then
    local digest, force, ticket, stages =
      unpack(redis.call('HMGET', JOB, 'digest', 'force', 'ticket', 'stage'))
    ticket, stages = tonumber(ticket), stages == '1'
    if is_late(ticket, stages) then return 'LATE' end
    if compared ~= '' and tonumber(compared) ~= rig_number('revision') then return 'MOVED' end
    if force ~= '1' and redis.call('HGET', RIG, 'content') == content then
      end_unchanged(ticket, stages)
      seconds = math.min(seconds, REPLACED_BAKE_SECONDS)
      if stages then discard(JOB_ID) else replace_live(JOB_ID, digest, seconds) end
    else
      local revision = next_revision()
      end_job('state', 'SUCCEEDED', 'progress', 1, 'revision', revision, 'losses', losses)
      local entry = enter(JOB_ID, revision, digest, content)
      if stages then stage(entry, seconds) else publish(entry, 'BAKE', seconds, count) end
      claim_ticket(ticket, stages)
    end
  end
  return tonumber(redis.call('HGET', JOB, 'revision'))
end

return steps[STEP](unpack(ARGV, 4))
