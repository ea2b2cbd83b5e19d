// The buttons and keys that drive the stage, and the readouts that follow it.

import { byId, make, refill, warningsOf } from "../dom.js";
import { stepClip, wireClips } from "./clips.js";

export function wireControls(stage) {
  const overlayButtons = [...document.querySelectorAll("[data-overlay]")];

  byId("play").onclick = () => stage.togglePlay();
  byId("shatter").onclick = async () => {
    await stage.loaded; // or a clip that is still loading would undo the shatter
    const { value } = byId("breaks-into");
    const burst = byId("burst").valueAsNumber;
    stage.toggleShatter({ burst, ragdoll: value === "ragdoll", loose: value === "loose" });
  };
  byId("scrub").oninput = ({ target }) => stage.seek(target.valueAsNumber);
  wireClips(stage);
  byId("speed").onchange = ({ target }) => (stage.speed = Number(target.value));
  byId("flip").onclick = () => {
    stage.camera.flipped = !stage.camera.flipped;
    stage.changed();
  };
  for (const button of overlayButtons) {
    button.onclick = () => {
      if (!stage.overlays.delete(button.dataset.overlay))
        stage.overlays.add(button.dataset.overlay);
      stage.changed();
    };
  }

  wireKeys(stage, {
    " ": () => stage.togglePlay(),
    ArrowLeft: () => stage.seek(stage.frame.frame - 1),
    ArrowRight: () => stage.seek(stage.frame.frame + 1),
    "[": () => stepClip(stage, -1),
    "]": () => stepClip(stage, 1),
    "+": () => stage.camera.zoom(1.25),
    "-": () => stage.camera.zoom(0.8),
    0: () => stage.fit(),
  });

  stage.addEventListener("figure", () => showTimeline(stage.figure));
  stage.addEventListener("change", () => {
    showMoment(stage);
    for (const button of overlayButtons)
      button.ariaPressed = stage.overlays.has(button.dataset.overlay);
  });
}

function wireKeys(stage, actions) {
  for (const button of document.querySelectorAll("[aria-keyshortcuts]")) {
    actions[button.getAttribute("aria-keyshortcuts").toLowerCase()] = () => button.click();
  }
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (
      !action ||
      !stage.figure ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      isTaken(event)
    )
      return;
    event.preventDefault();
    action();
    stage.changed();
  });
}

/** Whether the focused control has its own use for this key. */
function isTaken({ target, key }) {
  if (target.closest("dialog, [type=text], [type=search]")) return true;
  if (target.matches("select") && /^[\p{L}\p{N}-]$/u.test(key)) return true; // it picks by typing
  if (key === " ") return target.matches("button, summary, select, input:not([type=range])");
  return key.startsWith("Arrow") && target.matches("input, select");
}

function showTimeline(figure) {
  byId("stage").classList.toggle("vacant", !figure);
  if (!figure) return;
  const { frames, warnings } = figure;
  byId("scrub").max = frames.length - 1;
  const marks = frames
    .filter(({ events }) => events.length)
    .map(({ frame, events }) => {
      const mark = make("i", { title: events.map(({ name }) => name).join(", ") });
      mark.style.left = `${(100 * frame) / Math.max(frames.length - 1, 1)}%`;
      return mark;
    });
  refill(byId("marks"), marks);
  refill(byId("stage-warnings"), warningsOf(warnings));
}

function showMoment({ figure, frame, debris, isPlaying, isLoading, camera }) {
  byId("stage").ariaBusy = isLoading;
  if (!figure) return;
  const isRunning = isPlaying && !debris;
  byId("play").ariaLabel = isRunning ? "Pause" : "Play";
  byId("play").classList.toggle("running", isRunning);
  byId("flip").ariaPressed = camera.flipped;
  setText("shatter", debris ? "Mend" : "Shatter");
  byId("scrub").value = frame.frame;
  setText("frame", `${frame.frame} / ${figure.frames.length - 1}`);
  setText("time", `${(frame.frame / figure.rig.fps).toFixed(2)} s`);
  setText("events", frame.events.map(({ name }) => name).join(", "));
}

// Replacing a button's text node between press and release can lose the click.
function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
