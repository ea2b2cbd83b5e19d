// The bake dialog. Each change to it is planned by a worker, and Bake sends just what was planned.

import { client, TIMEOUTS } from "../api.js";
import { announce } from "../dialogs.js";
import { byId } from "../dom.js";
import { Refusal } from "../failures.js";
import { RetryingTask, typingPause } from "../retrying-task.js";
import { may } from "../session.js";
import {
  FOUND_IMAGES,
  fields,
  NO_IMAGES,
  showOptions,
  showOutcome,
  showProgress,
  showRigNames,
  showSources,
} from "./bake-form.js";
import { wireDrops } from "./drops.js";
import { runBake } from "./job.js";
import { rigNamesFor, Sources, skeletonAmong } from "./sources.js";

const USUAL_PLAN_MS = 5000;
const NO_CHOICES = { skins: [], animations: [], armature: "" };
const NOTHING_KNOWN = { skins: [], animations: [], armatures: [] };

const dialog = byId("bake-dialog");

export class BakeDialog {
  #rigNames;
  #baked;
  #taking = new RetryingTask(byId("notices"));
  #planning = new RetryingTask(byId("bake-error"), { repeats: true });
  #baking = new RetryingTask(byId("bake-error"));
  /** Settles when the bake under way has ended. */
  #bakeEnded = null;
  #isNameTyped = false;
  #sources;
  #plan = null;
  /** The options of the existing rig with this name, and the user's edits to them. */
  #own = null;
  #edits = {};

  /**
   * `rigNames()` gives the rigs that exist, and `baked(name)` is told of a new revision. Files that
   * are dropped early wait for the promise `signedIn`, since the user's scopes are unknown until then.
   */
  constructor({ rigNames, baked, signedIn }) {
    [this.#rigNames, this.#baked] = [rigNames, baked];
    wireDrops((files) =>
      signedIn.then(() => this.#taking.run(async () => this.#take(await files))),
    );
    fields.skeleton.onchange = () => this.#useSkeleton();
    fields.images.onchange = () => this.#replan();
    fields.rig.oninput = () => {
      this.#isNameTyped = Boolean(fields.rig.value);
      this.#replan();
    };
    fields.fps.oninput = () => this.#edit({ fps: fields.fps.valueAsNumber });
    fields.vertices.onchange = () => this.#edit({ vertices: fields.vertices.checked });
    fields.armature.onchange = () =>
      this.#edit({ armature: fields.armature.value, skins: [], animations: [] });
    dialog.onclose = () => dialog.open || this.#planning.cancel();
    byId("bake-form").onsubmit = (event) => {
      event.preventDefault();
      this.#bakeEnded = this.#baking.run(() => this.#bake());
    };
  }

  /** Forgets why the last drop was refused. */
  dismiss() {
    this.#taking.dismiss();
  }

  async #take(files) {
    if (!may("bake")) throw new Refusal("Baking needs a token with the scope posekiln:bake.");
    if (fields.settings.disabled) {
      dialog.showModal();
      byId("bake-kept").textContent = "The files that you dropped come next, after this bake.";
      await this.#bakeEnded;
    }
    if (dialog.open) return this.#join(files);
    this.#sources = new Sources();
    this.#sources.add(files);
    const [skeleton] = this.#sources.skeletons;
    if (!skeleton)
      throw new Refusal("None of those files is a skeleton. Add the export's .json or .skel.");
    showRigNames(this.#rigNames());
    showSources(this.#sources, skeleton);
    [this.#isNameTyped, this.#edits] = [false, {}];
    this.#useSkeleton();
    dialog.showModal();
  }

  /** Adds files from a later drop. With no new skeleton, they go beside the atlas or the skeleton. */
  #join(files) {
    const [earlier, newcomer] = [fields.skeleton.value, skeletonAmong(files)];
    const atlas = this.#plan?.files.find(({ isAtlas }) => isAtlas)?.path;
    this.#sources.add(files, newcomer ? "" : (atlas ?? earlier));
    showSources(this.#sources, newcomer ?? earlier);
    if (newcomer && rigNamesFor(newcomer)[0] !== rigNamesFor(earlier)[0]) this.#useSkeleton();
    else this.#replan();
  }

  /** Switches skeleton. Typed values stay, but the chosen skins, clips and armature are reset. */
  #useSkeleton() {
    const names = rigNamesFor(fields.skeleton.value);
    if (!this.#isNameTyped)
      fields.rig.value = names.find((name) => this.#rigNames().includes(name)) ?? names.at(-1);
    fields.images.value = FOUND_IMAGES;
    [this.#plan, this.#own] = [null, null];
    for (const key of Object.keys(NO_CHOICES)) delete this.#edits[key];
    showOptions({ fps: "", ...NO_CHOICES, ...this.#edits }, NOTHING_KNOWN);
    this.#replan();
  }

  #edit(options) {
    Object.assign(this.#edits, options);
    this.#replan();
    if (!("fps" in options)) this.#showOptions();
  }

  #showOptions() {
    const options = { ...this.#own?.options, ...this.#edits };
    if (this.#plan) showOptions(options, this.#plan, (edits) => this.#edit(edits));
  }

  #replan() {
    fields.bake.disabled = true;
    this.#baking.dismiss();
    showOutcome(null);
    this.#planning.run(async (signal) => {
      showProgress("Reading the files");
      await typingPause(signal);
      const hint = () => signal.aborted || showProgress("Waiting for a worker");
      const timer = setTimeout(hint, USUAL_PLAN_MS);
      try {
        this.#showPlan(await this.#planned(signal));
      } finally {
        clearTimeout(timer);
        if (!signal.aborted) showProgress("");
      }
    });
  }

  async #planned(signal) {
    const [rig, images] = [fields.rig.value, fields.images.value];
    if (!rig) throw new Refusal("The rig needs a name.");
    if ("fps" in this.#edits && !fields.fps.validity.valid)
      throw new Refusal("The frame rate must be above 0, and at most 1000.");
    const request = {
      rig,
      files: await this.#sources.listing(fields.skeleton.value),
      atlases: [FOUND_IMAGES, NO_IMAGES].includes(images) ? [] : [images],
      noImages: images === NO_IMAGES,
    };
    const onUpload = (sent, total) =>
      showProgress(sent < total ? "Uploading" : "Reading the files", sent / total);
    const planWith = (options) =>
      client.planBake({ ...request, options }, { signal, onUpload, ...TIMEOUTS });
    if (this.#own?.rig !== rig) {
      const plan = await planWith(undefined);
      this.#own = { rig, options: plan.options };
      if (!Object.keys(this.#edits).length) return plan;
    }
    return planWith({ ...this.#own.options, ...this.#edits });
  }

  #showPlan(plan) {
    this.#plan = plan;
    this.#showOptions();
    showOutcome(plan, this.#sources);
    const { error } = plan;
    if (error?.reason === "IMAGE_NOT_FOUND")
      throw new Refusal(`${error.message} Drop what is missing here.`);
    if (error) throw new Refusal(error.message);
    fields.bake.disabled = false;
  }

  /** A failure stays in the dialog, so the dialog opens again if it was closed. */
  async #bake() {
    const plan = this.#plan;
    let isOutdated = false;
    this.#setBaking(true);
    try {
      showProgress("Uploading");
      const files = await this.#sources.upload(plan);
      const request = { rig: plan.rig.name, files, options: plan.options };
      const expectedLiveRevision = plan.live?.revision ?? 0n;
      const job = await runBake({ ...request, expectedLiveRevision }, showProgress);
      dialog.close();
      this.#baked(job.rig);
      announce(
        job.unchanged
          ? `${job.rig} is unchanged.`
          : `Baked ${job.rig} as revision ${job.revision}.`,
      );
    } catch (error) {
      dialog.showModal();
      if (error.reason !== "BAKE_SUPERSEDED") throw error;
      isOutdated = true;
    } finally {
      this.#setBaking(false);
      showProgress("");
    }
    if (!isOutdated) return;
    this.#own = null;
    this.#replan();
    throw new Refusal(`Not baked: ${plan.rig.name} has changed meanwhile. Check the new plan.`);
  }

  #setBaking(isBaking) {
    fields.bake.disabled = fields.settings.disabled = isBaking;
  }
}
