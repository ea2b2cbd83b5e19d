// A character creator. docs/javascript.md says how to run it.

import Matter from "matter-js";
import { Application } from "pixi.js";
import { CharacterSchema, Client, changeBody, create, LocalSave } from "posekiln-runtime";
import { loadFigure } from "posekiln-runtime/pixi";
import { bodiesOn, controlsFor } from "./controls.js";

const [WIDTH, FLOOR] = [480, 470];
const PACK = new URL("built/hero.pack", location.href);
const SYNC_SECONDS = 10;

// A real game takes its owner and a token from its own sign-in.
const query = new URLSearchParams(location.search);
const saved = new LocalSave(query.get("owner") ?? "player", "main");
const client = new Client(query.get("server") ?? "http://127.0.0.1:8080", { retries: 0 });

const byId = (name) => document.getElementById(name);
const say = (text) => byId("status").replaceChildren(text);
const reporting = (action) => () => action().catch((error) => say(error.message));

async function makeStage() {
  const [app, physics] = [new Application(), Matter.Engine.create()];
  await app.init({ width: WIDTH, height: FLOOR + 30, background: 0xe9d8d8 });
  byId("stage").append(app.canvas);
  const wall = (x, y) => Matter.Bodies.rectangle(x, y, 2000, 2000, { isStatic: true });
  Matter.Composite.add(physics.world, [
    wall(0, FLOOR + 1000),
    wall(-1000, 0),
    wall(WIDTH + 1000, 0),
  ]);
  Matter.Runner.run(Matter.Runner.create(), physics);
  return { stage: app.stage, physics };
}

async function main() {
  const [{ stage, physics }, figure] = await Promise.all([makeStage(), loadFigure(PACK.href)]);
  const { wardrobe, thumbnails, rig } = figure.pack;
  const [[body]] = bodiesOn(rig.name, wardrobe);
  let [draft, grants, isEdited, isWaiting] = [undefined, [], false, true];
  let debris;
  stage
    .addChild(figure)
    .play("idle")
    .position.set(WIDTH / 2, FLOOR);

  function blank() {
    const character = create(CharacterSchema, { skinColor: "F1C27D" });
    changeBody(wardrobe, character, body);
    return character;
  }

  function dress() {
    debris?.destroy();
    byId("warnings").replaceChildren(figure.mend().resume().wear(draft).join(" "));
    figure.scale.set(Math.min(1, (FLOOR - 20) / -figure.getLocalBounds().minY));
  }

  const showControls = controlsFor(byId("controls"), {
    wardrobe,
    rig: rig.name,
    thumbnailOf: (sku) => new URL(encodeURIComponent(thumbnails.get(sku)), PACK),
    isLocked: (sku) => wardrobe.items[sku].locked && !grants.includes(sku),
    changed() {
      isEdited = true;
      say("");
      dress();
    },
  });

  function edit(character = blank()) {
    [draft, isEdited] = [character, false];
    showControls(draft);
    dress();
  }

  const sync = reporting(async () => {
    isWaiting = false;
    const { state, character, theirs } = await saved.sync(client);
    isWaiting = state === "offline";
    byId("conflict").hidden = state !== "conflict";
    if (state === "conflict") {
      const keep = (version) => () => save({ ...version(), etag: theirs?.etag ?? "" });
      byId("mine").onclick = keep(() => draft);
      byId("theirs").onclick = keep(() => theirs ?? blank());
      return say("It was also changed on another device. Which one stays?");
    }
    if (isWaiting) return character && !isEdited && say("Saved on this device.");
    grants = await client.listGrants(saved.owner);
    if (isEdited) return;
    edit(saved.load());
    if (character) say(`Saved as revision ${character.revision}.`);
  });

  function save(character) {
    saved.save(character);
    edit(saved.load());
    return sync();
  }

  edit(saved.load());
  sync();
  setInterval(() => isWaiting && sync(), 1000 * SYNC_SECONDS);
  byId("save").onclick = () => (isEdited || !saved.load() ? save(draft) : sync());
  byId("load").onclick = () => {
    edit(saved.load());
    sync();
  };
  byId("shatter").onclick = () => {
    debris?.destroy();
    debris = figure.shatter({ velocity: { x: 0, y: -300 } }).addToMatter(Matter, physics);
  };
}

reporting(main)();
