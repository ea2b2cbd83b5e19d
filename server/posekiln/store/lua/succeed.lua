-- Publishes a finished bake and ends its job, in one step. Returns 0 if a newer bake or a delete
-- came first, which leaves the job to be failed.
local id, attempt, retire_seconds = unpack(ARGV)
if not is_mine(attempt) or end_if_unchanged(id) then return 1 end
local name, digest, ticket, keep = unpack(redis.call('HMGET', JOB, 'rig', 'digest', 'ticket', 'keep'))
if keep then -- an outfit, which is found by its alias and lives on its lease
  end_job('state', 'SUCCEEDED', 'progress', 1)
  lease(id, keep)
  return 1
end
if tonumber(ticket) <= rig_number('settled') then return 0 end
local revision = rig_number('revisions') + 1
end_job('state', 'SUCCEEDED', 'progress', 1, 'revision', revision)
publish(name, id, digest, revision, retire_seconds)
settle(tonumber(ticket))
return 1
