// Times the official runtime: node bake_official.mjs RECORD_MJS SKELETON FPS [SKIN]...
// For each line on standard input, plays every animation and prints CPU microseconds a frame.
import fs from "node:fs";
import readline from "node:readline";
import { pathToFileURL } from "node:url";

const [recorder, file, fps, ...skins] = process.argv.slice(2);
const { formatVersion, loadRuntime, play, readSkeleton } = await import(pathToFileURL(recorder));
const bytes = fs.readFileSync(file);
const spine = loadRuntime(formatVersion(bytes));
const data = readSkeleton(spine, bytes);
const vertices = new Float32Array(1 << 16);

function playAll() {
  let frames = 0;
  for (const animation of data.animations) {
    for (const { skeleton } of play(spine, data, animation, skins, Number(fps))) {
      frames++;
      for (const slot of skeleton.drawOrder) {
        const shown = slot.getAttachment();
        if (slot.bone.active && shown instanceof spine.MeshAttachment) {
          shown.computeWorldVertices(slot, 0, shown.worldVerticesLength, vertices, 0, 2);
        }
      }
    }
  }
  return frames;
}

for await (const _ of readline.createInterface({ input: process.stdin })) {
  const before = process.cpuUsage();
  const frames = playAll();
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / frames);
}
