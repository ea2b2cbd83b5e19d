// The server serves client/js/dist as ../runtime.

import { Client } from "../runtime/index.js";

export * from "../runtime/index.js";

const TIMEOUT_SECONDS = 60;

/** For an upload, and for a call that waits for a worker. */
export const TIMEOUTS = { timeoutMs: 600_000 };

export const clientWith = (token) =>
  new Client(new URL(".", location.href).href, { token, timeout: TIMEOUT_SECONDS });

export const client = clientWith(sessionStorage.getItem("token") ?? "");

/** `.catch(absent("NO_WARDROBE"))` gives null in place of that one failure. */
export const absent = (reason) => (error) =>
  error.reason === reason ? null : Promise.reject(error);
