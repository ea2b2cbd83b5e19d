// Calls the service over gRPC-Web with JSON messages. It frames every kind of call alike, and its
// refusals are not HTTP errors, which browsers would also log.

export class ServiceError extends Error {
  constructor(reason, message) {
    super(message);
    this.reason = reason;
  }
}

const TRAILER_FLAG = 0x80;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const token = {
  get: () => sessionStorage.getItem("token") ?? "",
  set: (value) => sessionStorage.setItem("token", value),
};

/** `method` is such as "PoseService/GetRig". */
export async function call(method, request, signal) {
  let response;
  for await (response of stream(method, request, signal));
  return response;
}

export async function* stream(method, request, signal) {
  const message = encoder.encode(JSON.stringify(request));
  const prefix = new DataView(new ArrayBuffer(5));
  prefix.setUint32(1, message.length);
  const headers = { "content-type": "application/grpc-web+json" };
  if (token.get()) headers.authorization = `Bearer ${token.get()}`;
  const body = new Uint8Array(5 + message.length);
  body.set(new Uint8Array(prefix.buffer));
  body.set(message, 5);

  let trailers;
  try {
    const reply = await fetch(`posekiln.v1.${method}`, { method: "POST", headers, body, signal });
    if (!reply.ok) throw new ServiceError("INTERNAL", `The server answered ${reply.status}: ${await reply.text()}`);
    if (reply.headers.has("grpc-status")) trailers = reply.headers;
    for await (const [flags, text] of envelopes(reply.body)) {
      if (flags & TRAILER_FLAG) trailers = new Map(text.split("\r\n").map((line) => line.split(/:\s*(.*)/s, 2)));
      else yield JSON.parse(text);
    }
  } catch (error) {
    if (!(error instanceof TypeError)) throw error; // how fetch says that the network failed
  }
  if (!trailers) throw new ServiceError("SERVER_UNAVAILABLE", "The server does not answer. Is it still running?");
  if (trailers.get("grpc-status") !== "0") {
    const text = decodeURIComponent(trailers.get("grpc-message") ?? "The call failed.");
    throw new ServiceError(reasonIn(trailers.get("grpc-status-details-bin") ?? ""), text);
  }
}

/** Returns one field of every page of a listing. */
export async function listAll(method, request, field) {
  const all = [];
  let pageToken = "";
  do {
    const page = await call(method, { ...request, pageToken });
    all.push(...page[field]);
    pageToken = page.nextPageToken;
  } while (pageToken);
  return all;
}

export function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

async function* envelopes(body) {
  const reader = body.getReader();
  let held = new Uint8Array();
  for (let read; !(read = await reader.read()).done; ) {
    const joined = new Uint8Array(held.length + read.value.length);
    joined.set(held);
    joined.set(read.value, held.length);
    for (held = joined; held.length >= 5; ) {
      const end = 5 + new DataView(held.buffer, held.byteOffset).getUint32(1);
      if (held.length < end) break;
      yield [held[0], decoder.decode(held.subarray(5, end))];
      held = held.subarray(end);
    }
  }
}

/** Follows google.rpc.Status.details, Any.value and ErrorInfo.reason. */
function reasonIn(encodedStatus) {
  return decoder.decode([3, 2, 1].reduce(bytesOfField, fromBase64(encodedStatus))) || "INTERNAL";
}

function bytesOfField(message, wanted) {
  let at = 0;
  const varint = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value |= (message[at] & 0x7f) << shift;
      more = message[at++] >= 0x80;
    }
    return value;
  };
  while (at < message.length) {
    const [tag, number] = [varint(), varint()];
    const length = (tag & 7) === 2 ? number : 0;
    if (tag >> 3 === wanted) return message.subarray(at, at + length);
    at += length;
  }
  return new Uint8Array();
}
