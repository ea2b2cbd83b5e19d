// Notices and confirmation dialogs. retrying-task.js shows errors.

import { client } from "./api.js";
import { byId, make, refill } from "./dom.js";

const NEWS_SECONDS = 5;

export function announce(text) {
  const notice = make("p.notice", {}, text);
  byId("news").replaceChildren(notice);
  setTimeout(() => notice.remove(), NEWS_SECONDS * 1000);
}

export const withdrawNews = () => byId("news").replaceChildren();

/** Opens a dialog whose buttons have values, and resolves to the one that closed it, or "". */
export function answerOf(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }),
  );
}

/** Resolves to whether the user agreed. A question that is already open must be answered first. */
export async function ask(question, agreement, details = []) {
  if (byId("question-dialog").open) return false;
  byId("question").textContent = question;
  byId("question-yes").textContent = agreement;
  refill(
    byId("question-details"),
    details.map((detail) => make("li", {}, detail)),
  );
  return (await answerOf(byId("question-dialog"))) === "yes";
}

/** `refusal` is why the page's token was refused. */
export function askForToken(refusal) {
  if (byId("token-dialog").open) return;
  byId("token-error").textContent = client.token && refusal ? refusal.message : "";
  byId("token-dialog").showModal();
}
