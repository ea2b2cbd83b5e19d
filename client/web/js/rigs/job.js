import { BakeState, client, PosekilnError, TIMEOUTS } from "../api.js";

/** Resolves to the job once it has succeeded. `onProgress` gets a step's name and its progress, 0 to 1. */
export async function runBake(request, onProgress = () => {}) {
  const onUpload = (sent, total) => onProgress("Uploading", sent / total);
  let job = await client.submitBake(request, { onUpload, ...TIMEOUTS });
  for await ({ job } of client.bakes.watchBake({ id: job.id })) {
    if (job.state === BakeState.QUEUED) onProgress("Waiting for a worker");
    else onProgress("Baking", job.progress);
  }
  if (job.error) throw new PosekilnError(job.error.code, job.error.reason, job.error.message);
  return job;
}
