// Sends the files of a bake in chunks, since no request may have over 4 MB.

import type { CallOptions, Client as Calls } from "@connectrpc/connect";
// crypto.subtle is missing on a page that is not served securely.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { PosekilnError } from "../errors.js";
import type { UploadService } from "../messages.js";
import { sleep } from "./transport.js";

const MAX_INLINE_BYTES = 2 ** 19;
const HASHED_BYTES_PER_STEP = 2 ** 22;
const CHUNK_OVERHEAD_BYTES = 100;
const MAX_REUPLOADS = 2;

export interface UploadOptions extends CallOptions {
  /** Called after each chunk of a large upload, with the bytes sent and the bytes to send. */
  onUpload?: (sent: number, total: number) => void;
}

interface SourceFile {
  name?: string;
  data?: Uint8Array;
  digest?: string;
}

type Uploads = Calls<typeof UploadService>;

/** Makes a call with these files. Unless they are small, they go first, and the call gets their digests. */
export async function callWithFiles<Reply>(
  uploads: Uploads,
  files: SourceFile[],
  { onUpload, ...options }: UploadOptions,
  call: (files: SourceFile[], options: CallOptions) => Promise<Reply>,
): Promise<Reply> {
  const size = files.reduce((sum, { data }) => sum + (data?.length ?? 0), 0);
  if (size <= MAX_INLINE_BYTES) return call(files, options);
  const contents = new Map<string, Uint8Array>();
  const named: SourceFile[] = [];
  for (const { name, data, digest } of files) {
    const own = data?.length ? await digestOf(data) : undefined;
    if (own && data) contents.set(own, data);
    named.push({ name, digest: own ?? digest });
  }
  for (let reuploads = 0; ; reuploads++) {
    await uploadMissing(uploads, contents, options, onUpload);
    try {
      return await call(named, options);
    } catch (error) {
      // A file that the server had can be removed meanwhile, along with the last bake that used it.
      const isMissing = error instanceof PosekilnError && error.reason === "FILE_NOT_FOUND";
      if (!isMissing || reuploads === MAX_REUPLOADS) throw error;
    }
  }
}

async function uploadMissing(
  uploads: Uploads,
  contents: Map<string, Uint8Array>,
  options: CallOptions,
  onUpload: UploadOptions["onUpload"],
) {
  const files = [...contents].map(([digest, data]) => ({ digest, size: data.length }));
  const { digests, chunkSize } = await uploads.findMissingFiles({ files }, options);
  const wanted = new Set(digests);
  const missing = [...contents].filter(([digest]) => wanted.has(digest));
  const total = missing.reduce((sum, [, data]) => sum + data.length, 0);
  let sent = 0;
  for (const chunks of chunkBatches(missing, chunkSize)) {
    await uploads.uploadChunks({ chunks }, options);
    sent += chunks.reduce((sum, { data }) => sum + data.length, 0);
    onUpload?.(sent, total);
  }
}

/** Small files share a batch, which then has about one chunk's size. */
function* chunkBatches(files: [string, Uint8Array][], chunkSize: number) {
  let [batch, size] = [[] as { file: object; offset: number; data: Uint8Array }[], 0];
  for (const [digest, whole] of files) {
    for (let offset = 0; offset < whole.length; offset += chunkSize) {
      const data = whole.subarray(offset, offset + chunkSize);
      if (size && size + data.length > chunkSize) {
        yield batch;
        [batch, size] = [[], 0];
      }
      batch.push({ file: { digest, size: whole.length }, offset, data });
      size += data.length + CHUNK_OVERHEAD_BYTES;
    }
  }
  if (size) yield batch;
}

async function digestOf(data: Uint8Array): Promise<string> {
  const hash = sha256.create();
  for (let start = 0; start < data.length; start += HASHED_BYTES_PER_STEP) {
    if (start) await sleep(0); // lets the page draw
    hash.update(data.subarray(start, start + HASHED_BYTES_PER_STEP));
  }
  return bytesToHex(hash.digest());
}
