// A rig's revisions. Any can be looked at, and then made the live one.

import { absent, client, RevisionCause } from "../api.js";
import { announce, ask } from "../dialogs.js";
import { byId, counted, entry, relist, when } from "../dom.js";
import { Refusal } from "../failures.js";
import { RetryingTask } from "../retrying-task.js";
import { gainsBetween, takenAway } from "./changes.js";

const CAUSES = {
  [RevisionCause.BAKE]: () => "baked",
  [RevisionCause.STAGED]: () => "staged",
  [RevisionCause.PROMOTION]: () => "promoted",
  [RevisionCause.ROLLBACK]: ({ origin }) => `rolled back to revision ${origin}`,
  [RevisionCause.RESTORE]: () => "restored from a backup",
};

export class RigHistory {
  #choose;
  #listing = new RetryingTask(byId("rig-error"), { repeats: true });
  #changing = new RetryingTask(byId("rig-error"));
  #rig = null;
  #revisions = [];
  #shown = 0n;

  /** `choose` gets a revision to show, or 0 for whichever is live. */
  constructor(choose) {
    this.#choose = choose;
    byId("roll-back").onclick = () => this.#change(() => this.#makeLive());
    byId("promote").onclick = () => this.#change(() => this.#makeLive());
    byId("unstage").onclick = () => this.#change(() => this.#unstage());
  }

  /** `shown` is the revision on stage, and an empty `rig` clears the list. */
  show(rig, shown) {
    if (rig !== this.#rig) this.#revisions = [];
    if (rig !== this.#rig || shown !== this.#shown) this.#changing.dismiss();
    [this.#rig, this.#shown] = [rig, shown];
    this.#showRevisions();
    if (!rig) return this.#listing.cancel();
    this.#listing.run(async (signal) => {
      this.#revisions = (await client.revisions.listRigRevisions({ rig }, { signal })).revisions;
      this.#showRevisions();
    });
  }

  #isShown = ({ revision, live }) => (this.#shown ? revision === this.#shown : live);

  #showRevisions() {
    const entries = this.#revisions.map((each) =>
      entry({
        key: each.revision,
        title: `Revision ${each.revision}${each.live ? " · live" : ""}`,
        note: [
          CAUSES[each.cause]?.(each),
          when(each.publishTime),
          counted(each.clipCount, "clip"),
        ].join(" · "),
        current: this.#isShown(each),
        onclick: () => this.#choose(each.live ? 0n : each.revision),
      }),
    );
    relist(byId("rig-revisions"), entries);
    const shown = this.#revisions.find(this.#isShown);
    const isStaged = shown?.cause === RevisionCause.STAGED;
    byId("rig-state").textContent = !shown
      ? ""
      : shown.live
        ? "Live"
        : isStaged
          ? "Staged, not live"
          : "An earlier revision, not live";
    byId("roll-back").hidden = !shown || shown.live || isStaged;
    byId("promote").hidden = byId("unstage").hidden = !isStaged;
  }

  #change(work) {
    this.#changing.run(async () => {
      const rig = this.#rig;
      try {
        if ((await work()) && rig === this.#rig) this.#choose(0n);
      } finally {
        this.show(this.#rig, this.#shown);
      }
    });
  }

  /** Asks for confirmation. The change is refused if another revision goes live meanwhile. */
  async #makeLive() {
    const [rig, { revision, cause }] = [this.#rig, this.#revisions.find(this.#isShown)];
    const [live, next] = await Promise.all(
      [0n, revision].map(async (each) => (await client.poses.getRig({ rig, revision: each })).rig),
    );
    const method = cause === RevisionCause.STAGED ? "promoteRig" : "rollBackRig";
    const request = { rig, revision, expectedLiveRevision: live.revision };
    const send = async (validateOnly) =>
      (await client.revisions[method]({ ...request, validateOnly }).catch(
        absent("BAKE_SUPERSEDED"),
      )) ?? refuse(`Nothing was changed, because another revision of ${rig} has gone live.`);
    const changes = [...(await send(true)).losses.map(takenAway), ...gainsBetween(live, next)];
    const question = `Make revision ${revision} of ${rig} live, for every game that uses it?`;
    if (!(await ask(question, "Make it live", changes))) return false;
    announce(`${rig} is live as revision ${(await send(false)).revision}.`);
    return true;
  }

  async #unstage() {
    const [rig, { revision }] = [this.#rig, this.#revisions.find(this.#isShown)];
    if (!(await ask(`Throw the staged bake of ${rig} away?`, "Throw it away"))) return false;
    const done = await client.revisions
      .unstageRig({ rig, revision })
      .catch(absent("REVISION_NOT_FOUND"));
    return done ?? refuse(`Nothing was thrown away: revision ${revision} is no longer staged.`);
  }
}

function refuse(message) {
  throw new Refusal(message);
}
