// Who is signed in. The page reloads for another caller, so that the last one's data is cleared.

import { client, clientWith } from "./api.js";
import { askForToken } from "./dialogs.js";
import { byId } from "./dom.js";
import { wordsFor } from "./failures.js";
import { RetryingTask, resumeTasks } from "./retrying-task.js";
import { clearRoute } from "./router.js";

let caller = null;

/** The owner of the caller's own characters. Empty on a server without auth. */
export const ownOwner = () => caller.owner;

export const may = (scope) => Boolean(caller?.scopes.includes(`posekiln:${scope}`));

export const mayActFor = (owner) => may("any-owner") || owner === caller.owner;

/**
 * `signedIn` runs once the caller is known, and after each renewal. `discardWork` resolves to
 * whether all unsaved work is gone.
 */
export function wireSession({ signedIn, discardWork }) {
  const identifying = new RetryingTask(byId("notices"), { repeats: true });
  const admit = (known) => {
    caller = known;
    byId("caller").textContent = caller.owner;
    byId("sign-out").hidden = !caller.owner;
    for (const element of document.querySelectorAll("[data-needs]"))
      element.classList.toggle("barred", !element.dataset.needs.split(" ").every(may));
    signedIn();
  };
  const startAfresh = async (token) => {
    if (!(await discardWork())) return;
    sessionStorage.setItem("token", token);
    clearRoute();
    document.body.hidden = true;
    location.reload();
  };
  const signIn = async (token) => {
    const known = await clientWith(token).access.getCaller({});
    byId("token-dialog").close();
    if (caller && !isRenewal(known)) return startAfresh(token);
    sessionStorage.setItem("token", token);
    client.token = token;
    identifying.cancel();
    resumeTasks();
    admit(known);
  };
  const signOut = () => {
    byId("token-dialog").close();
    return startAfresh("");
  };

  byId("token-button").onclick = () => askForToken();
  byId("sign-out").onclick = signOut;
  byId("token").oninput = () => (byId("token-error").textContent = "");
  byId("token-dialog").onclose = () => (byId("token").value = "");
  byId("token-form").onsubmit = async (event) => {
    event.preventDefault();
    const token = byId("token")
      .value.replace(/^\s*bearer\s/i, "")
      .trim();
    try {
      await (token ? signIn(token) : signOut());
    } catch (error) {
      const isRefused = error.reason === "INVALID_TOKEN";
      byId("token-error").textContent = isRefused ? error.message : wordsFor(error);
    }
  };
  identifying.run(async (signal) => admit(await client.access.getCaller({}, { signal })));
}

/** A token with fewer scopes is no renewal: the page may hold data that it cannot see. */
const isRenewal = ({ owner, scopes }) =>
  owner === caller.owner && caller.scopes.every((scope) => scopes.includes(scope));
