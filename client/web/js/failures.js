// What a failure means, and how to say it to someone who has no command line.

const [CANCELLED, UNKNOWN, DEADLINE_EXCEEDED, EXHAUSTED, INTERNAL, UNAVAILABLE] = [
  1, 2, 4, 8, 13, 14,
];

const WORDS = {
  INVALID_TOKEN: "This needs a valid token.",
  SERVER_UNAVAILABLE: "The server cannot be reached.",
  DEADLINE_EXCEEDED: "The server did not answer in time.",
  STORE_UNAVAILABLE: "The server cannot reach its store.",
  INTERNAL: "The server failed. Its log says why.",
  NotReadableError: "A file has changed since it was dropped. Drop it again.",
  NotFoundError: "A file has moved since it was dropped. Drop it again.",
};

// The bake dialog has controls in place of these flags.
const ADVICE_ON_FLAGS = / (Choose with --skin|Export again, add another --atlas).*$/s;

/** A failure that the page itself has put into words. */
export class Refusal extends Error {}

export const withoutFlags = (text) => text.replace(ADVICE_ON_FLAGS, "");

export const wordsFor = ({ reason, name, message }) =>
  WORDS[reason ?? name] ?? withoutFlags(message);

/** Whether the server may have made the change despite this error. */
export const isUnanswered = ({ reason, code }) =>
  Boolean(reason) && [CANCELLED, UNKNOWN, DEADLINE_EXCEEDED, INTERNAL, UNAVAILABLE].includes(code);

/** Whether the same call may work later, with nothing changed. */
export const mayPass = (error) =>
  isUnanswered(error) || (error.code === EXHAUSTED && error.reason !== "LIMIT_EXCEEDED");

export const isBug = (error) => !(error.reason || error instanceof Refusal || error.name in WORDS);
