// Fills an empty service with the bundled rig, its wardrobe and a character.

import { absent, client, fromJson, WardrobeSchema } from "./api.js";
import { ask } from "./dialogs.js";
import { byId } from "./dom.js";
import { Refusal } from "./failures.js";
import { RetryingTask } from "./retrying-task.js";
import { runBake } from "./rigs/job.js";
import { ownOwner } from "./session.js";

const EXPORT = ["hero.json", "hero.atlas", "hero.png"];

/** `loaded` gets the character's owner and id. */
export function wireDemo(loaded) {
  const loading = new RetryingTask(byId("notices"), { repeats: true });
  byId("load-demo").onclick = () =>
    loading.run(async () => {
      byId("load-demo").disabled = true;
      try {
        if (await mayReplaceWardrobe()) loaded(await loadDemo());
      } finally {
        byId("load-demo").disabled = false;
      }
    });
}

async function mayReplaceWardrobe() {
  const wardrobe = await client.getWardrobe().catch(absent("NO_WARDROBE"));
  return !wardrobe || ask("This service has a wardrobe already.", "Replace it with the demo's");
}

async function loadDemo() {
  const [wardrobe, legacyJson] = await Promise.all(
    ["wardrobe.json", "character.json"].map(async (name) => (await fetched(name)).text()),
  );
  const files = await Promise.all(
    EXPORT.map(async (name) => ({
      name,
      data: new Uint8Array(await (await fetched(name)).arrayBuffer()),
    })),
  );
  await runBake({ rig: "hero", files });
  await client.wardrobe.setWardrobe({
    wardrobe: fromJson(WardrobeSchema, JSON.parse(wardrobe, withMetadataAsText)),
  });
  const character = { owner: ownOwner() || "player-1", id: "knight", displayName: "Wren" };
  await client.characters
    .saveCharacter({ character, legacyJson })
    .catch(absent("CHARACTER_EXISTS"));
  return character;
}

async function fetched(name) {
  const reply = await fetch(`demo/${name}`).catch(() => null);
  if (!reply?.ok) throw new Refusal(`The demo's ${name} could not be fetched.`);
  return reply;
}

/** Turns `metadata` into `metadataJson`: the only way a wardrobe file differs from protobuf JSON. */
function withMetadataAsText(_, value) {
  if (!value?.metadata) return value;
  const { metadata, ...rest } = value;
  return { ...rest, metadataJson: JSON.stringify(metadata) };
}
