// Gives every call a token, a deadline and posekiln's errors, and retries those that are safe.

import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { MethodOptions_IdempotencyLevel } from "@bufbuild/protobuf/wkt";
import { Code, ConnectError, type Transport } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { failure, PosekilnError } from "../errors.js";

export interface Settings {
  /** A bearer JWT. */
  token?: string;
  /** A unary call's deadline in seconds, retries included. */
  timeout: number;
  /** How many more times a call that is safe to repeat is tried while it is unavailable. */
  retries: number;
}

/**
 * It reads `settings` at each call. It uses gRPC-Web, whose errors have HTTP status 200, so
 * browsers do not log them.
 */
export function transportTo(baseUrl: string, settings: Settings): Transport {
  const inner = createGrpcWebTransport({ baseUrl });
  return {
    async unary(method, signal, timeoutMs, header, input, context) {
      const deadline = performance.now() + (timeoutMs ?? 1000 * settings.timeout);
      const isRepeatable =
        method.idempotency !== MethodOptions_IdempotencyLevel.IDEMPOTENCY_UNKNOWN ||
        Boolean((input as { requestId?: string }).requestId);
      for (let attempt = 0; ; attempt++) {
        const left = Math.max(1, Math.ceil(deadline - performance.now()));
        const headers = withToken(header, settings);
        try {
          return await inner.unary(method, signal, left, headers, input, context);
        } catch (thrown) {
          const error = typed(thrown, baseUrl, signal);
          const pause = Math.min(100 * 2 ** attempt, 2000) * (0.8 + 0.4 * Math.random());
          const mayRetry = isRepeatable && attempt < settings.retries;
          const isInTime = performance.now() + pause < deadline;
          if (!(error.code === Code.Unavailable && mayRetry && isInTime)) throw error;
          await sleep(pause);
        }
      }
    },

    async stream(method, signal, timeoutMs, header, input, context) {
      const refuse = (thrown: unknown): never => {
        throw typed(thrown, baseUrl, signal);
      };
      const headers = withToken(header, settings);
      const reply = await inner
        .stream(method, signal, timeoutMs, headers, input, context)
        .catch(refuse);
      async function* messages() {
        try {
          yield* reply.message;
        } catch (thrown) {
          refuse(thrown);
        }
      }
      return { ...reply, message: messages() };
    },
  };
}

/** For replies from a proxy, which name no reason. */
const PROXY_REASONS: Partial<Record<Code, string>> = {
  [Code.Unauthenticated]: "INVALID_TOKEN",
  [Code.PermissionDenied]: "ACCESS_DENIED",
  [Code.ResourceExhausted]: "LIMIT_EXCEEDED",
};

export const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

function withToken(header: HeadersInit | undefined, settings: Settings): Headers {
  const [headers, token] = [new Headers(header), settings.token?.trim()];
  if (token && /[^ -~]/.test(token)) {
    throw failure("INVALID_TOKEN", "The token holds characters that no JWT has.");
  }
  if (token) headers.set("authorization", `Bearer ${token}`);
  return headers;
}

/** A call that its caller aborted throws that abort, as fetch does. */
function typed(thrown: unknown, server: string, signal?: AbortSignal): PosekilnError {
  signal?.throwIfAborted();
  const error = ConnectError.from(thrown);
  const { code, rawMessage, cause } = error;
  const reason = reasonOf(error);
  if (reason) return new PosekilnError(code, reason, rawMessage, { cause: error });
  if (code === Code.DeadlineExceeded) {
    return failure("DEADLINE_EXCEEDED", `${server} did not answer in time.`, error);
  }
  // A TypeError is how fetch says that the network failed, and a reply cut short has no trailer.
  if (
    code === Code.Unavailable ||
    cause instanceof TypeError ||
    /missing trailer|premature|incomplete envelope/.test(rawMessage)
  ) {
    const advice = "Is its HTTP port open, and does --allow-origin list this page?";
    return failure("SERVER_UNAVAILABLE", `No posekiln answers at ${server}. ${advice}`, error);
  }
  return new PosekilnError(code, PROXY_REASONS[code] ?? "INTERNAL", `${server}: ${error.message}`, {
    cause: error,
  });
}

/** The first field of a google.rpc.ErrorInfo. */
function reasonOf({ details }: ConnectError): string | undefined {
  for (const detail of details) {
    if ("desc" in detail || detail.type !== "google.rpc.ErrorInfo") continue;
    const reader = new BinaryReader(detail.value);
    const [number, wireType] = reader.tag();
    if (number === 1 && wireType === WireType.LengthDelimited) return reader.string();
  }
  return undefined;
}
