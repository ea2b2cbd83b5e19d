// The list of rigs, and the one on stage, which follows its live revision.

import { client, everyPage } from "../api.js";
import { announce } from "../dialogs.js";
import { byId, counted, entry, make, relist, scrollToCurrent, unambiguous } from "../dom.js";
import { RetryingTask } from "../retrying-task.js";
import { setRoute } from "../router.js";
import { matches, wireSearchKeys } from "../search.js";
import { showFacts, showParts } from "./details.js";
import { RigHistory } from "./history.js";
import { Mixer } from "./mixer.js";

export class RigsPage {
  #stage;
  #mixer;
  #history = new RigHistory((revision) => this.#choose(this.#name, revision, { steady: true }));
  #listing = new RetryingTask(byId("rig-list-error"), { repeats: true });
  #rigs = [];
  #isOpen = false;
  #name = "";
  /** The revision that was asked for; 0 follows the live one. */
  #pinned = 0n;
  /** The newest revision that the stage has been told of. Null until it is told of the rig. */
  #known = null;
  #inTable = [];

  constructor(stage) {
    [this.#stage, this.#mixer] = [stage, new Mixer(stage)];
    byId("rig-filter").oninput = () => this.#showList();
    wireSearchKeys(byId("rig-filter"), byId("rig-list"));
    stage.addEventListener("figure", () => this.#isOpen && this.#showFigure(stage.figure));
    stage.addEventListener("change", () => {
      const { figure, frame, camera } = stage;
      if (!this.#isOpen || !frame) return;
      if (this.#inTable[0] !== frame || this.#inTable[1] !== camera.flipped)
        showParts(figure, frame, camera.flipped);
      this.#inTable = [frame, camera.flipped];
    });
  }

  get names() {
    return this.#rigs.map(({ name }) => name);
  }

  open({ rig, revision }) {
    if (rig)
      [this.#name, this.#pinned] = [rig, /^\d{1,15}$/.test(revision) ? BigInt(revision) : 0n];
    [this.#isOpen, this.#known] = [true, null];
    this.#showFigure(null);
    this.refresh();
  }

  close() {
    this.#isOpen = false;
    this.#listing.cancel();
    this.#history.show(null);
    this.#mixer.follow(null);
  }

  refresh() {
    this.#listing.run(async (signal) => {
      const page = (pageToken) => client.poses.listRigs({ pageToken }, { signal });
      this.#rigs = await everyPage(page, "rigs");
      byId("no-rigs").hidden = this.#rigs.length > 0;
      this.#follow(this.#listed);
      this.#showList();
    });
  }

  get #listed() {
    return this.#rigs.find(({ name }) => name === this.#name);
  }

  #follow(rig) {
    if (!rig) {
      if (this.#name) announce(`There is no rig "${this.#name}".`);
      this.#choose(this.#rigs[0]?.name ?? "");
    } else if (this.#known === null || rig.revision > this.#known) {
      this.#choose(rig.name, this.#pinned, { steady: this.#known !== null });
    } else {
      this.#history.show(rig.name, this.#pinned);
    }
  }

  #choose(name, revision = 0n, { steady = false } = {}) {
    [this.#name, this.#pinned] = [name, revision];
    this.#known = this.#listed?.revision ?? null;
    byId("rig-details").hidden = !name;
    byId("rig-name").textContent = name;
    this.#showList();
    if (!steady) scrollToCurrent(byId("rig-list"));
    this.#history.show(name, revision);
    if (!steady) showFacts(null);
    if (name) this.#stage.show({ rig: name, revision }, { steady });
    else this.#stage.clear();
    this.#remember();
  }

  /** A click can load a newer revision before WatchChanges has reported it. */
  #showFigure(figure) {
    showFacts(figure);
    this.#mixer.follow(figure);
    this.#remember();
    const listed = this.#listed;
    if (!figure || !listed || this.#pinned || this.#stage.isLoading) return;
    const { revision, clips } = figure.rig;
    if (revision <= listed.revision) return;
    Object.assign(listed, { revision, clips });
    this.#known = revision;
    this.#showList();
    this.#history.show(this.#name, 0n);
  }

  #remember() {
    const clip = this.#name && this.#stage.animation;
    setRoute({ page: "rigs", rig: this.#name, revision: this.#pinned, clip });
  }

  #showList() {
    const rigs = this.#rigs.filter(({ name }) => matches(name, byId("rig-filter").value));
    const entries = rigs.map(({ name, clips, revision }) =>
      entry({
        key: name,
        title: unambiguous(name),
        note: `${counted(clips.length, "clip")} · revision ${revision}`,
        current: name === this.#name,
        onclick: () => this.#choose(name),
      }),
    );
    const isMiss = this.#rigs.length > 0 && !rigs.length;
    relist(byId("rig-list"), isMiss ? [make("li.hint", {}, "No rig has such a name.")] : entries);
  }
}
