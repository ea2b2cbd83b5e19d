// Shows a plan in the bake dialog: the options to choose from, and what will change.

import { byId, counted, make, refill, relist, warningsOf } from "../dom.js";
import { withoutFlags } from "../failures.js";
import { gainsBetween, takenAway } from "./changes.js";
import { choiceBoxes } from "./choices.js";

export const fields = byId("bake-form").elements;

/** The two values of the images menu that are not paths. */
export const [FOUND_IMAGES, NO_IMAGES] = ["", "/"];

const option = (value, label = value) => make("option", { value }, label);

/** Fills a menu, and keeps its selection if that is still an option. */
function offer(select, options, chosen = select.value) {
  relist(select, options);
  select.value = chosen;
  if (select.selectedIndex < 0) select.selectedIndex = 0;
}

export function showSources({ skeletons, imageSources }, skeleton) {
  offer(
    fields.skeleton,
    skeletons.map((path) => option(path)),
    skeleton,
  );
  offer(fields.images, [
    option(FOUND_IMAGES, "Find them"),
    ...imageSources.map((path) => option(path)),
    option(NO_IMAGES, "None"),
  ]);
}

export function showRigNames(names) {
  refill(
    byId("rig-names"),
    names.map((name) => option(name)),
  );
}

/** `edit` gets the options that the user changes. */
export function showOptions(options, { skins, animations, armatures }, edit) {
  if (fields.fps.valueAsNumber !== options.fps) fields.fps.value = options.fps;
  fields.vertices.checked = options.vertices;
  const named = [...new Set([...armatures, options.armature])].filter(Boolean).sort();
  offer(
    fields.armature,
    [option("", "The main one"), ...named.map((name) => option(name))],
    options.armature,
  );
  byId("bake-armature").hidden = named.length < 2 && !options.armature;
  showChoices("skins", skins, options.skins, edit);
  showChoices("animations", animations, options.animations, edit);
  const kept = [
    options.physicsWarmup && `${options.physicsWarmup} s of physics warm-up`,
    options.firstFrameNumber && `frames numbered from ${options.firstFrameNumber}`,
    options.premultipliedAlpha !== undefined &&
      `${options.premultipliedAlpha ? "premultiplied" : "straight"} alpha`,
    options.allowMissingImages && "missing images left blank",
  ].filter(Boolean);
  byId("bake-kept").textContent = kept.length ? `It also keeps: ${kept.join(", ")}.` : "";
}

function showChoices(key, known, chosen, edit) {
  const choices = choiceBoxes(known, chosen, (names) => edit({ [key]: names }), key === "skins");
  byId(`bake-${key}`).hidden = !choices.length;
  refill(byId(`bake-${key}`).querySelector(".choices"), choices);
}

/** Shows what the bake would change. `plan` is null while there is none yet. */
export function showOutcome(plan, sources) {
  const { rig, live, losses, files, error } = plan ?? {};
  if (plan && fields.images.value === FOUND_IMAGES)
    fields.images.options[0].textContent = rig ? `Found: ${imagesIn(files)}` : "Find them";
  if (!rig || error) return refill(byId("bake-outcome"), []);
  const frames = rig.clips.reduce((sum, { frameCount }) => sum + frameCount, 0);
  const size = `${counted(rig.clips.length, "clip")}, ${counted(frames, "frame")}`;
  const gains = live ? gainsBetween(live, rig) : [];
  const heading = live
    ? `Replaces revision ${live.revision} of ${rig.name}, for every game that uses it: ${size}.`
    : `A new rig: ${size}.`;
  const isAlike = live && !gains.length && !losses.length;
  const notes = isAlike ? ["Its clips, rate and skins stay as they are."] : gains;
  refill(byId("bake-outcome"), [
    make("p", {}, heading),
    make(
      "ul.points",
      {},
      notes.map((note) => make("li", {}, note)),
    ),
    ...warningsOf([
      ...losses.map(takenAway),
      ...rig.warnings.map(withoutFlags),
      ...(files.length < 2 && fields.images.value === FOUND_IMAGES ? [whyNoImages(sources)] : []),
    ]),
  ]);
}

function whyNoImages({ imageSources }) {
  const cause = imageSources.length
    ? `This skeleton's images are not in ${imageSources.join(" or ")}.`
    : "There is no atlas among the files.";
  return `${cause} Drop its atlas and pages here, or its loose images.`;
}

function imagesIn([, ...files]) {
  const atlases = files.filter(({ isAtlas }) => isAtlas).map(({ path }) => path);
  if (!files.length) return "none, so parts are outlines";
  return atlases.join(", ") || counted(files.length, "loose image");
}

export function showProgress(step, share) {
  byId("bake-progress").hidden = !step;
  byId("bake-step").textContent = step;
  if (share) byId("bake-share").value = share;
  else byId("bake-share").removeAttribute("value");
}
