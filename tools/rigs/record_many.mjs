// Records several exports in one process: node record_many.mjs RECORD_MJS < jobs > recordings.
// Each line in is {file, fps, skins, allFrames}; each line out is its recording, or {error}.
import fs from "node:fs";
import { pathToFileURL } from "node:url";

const { formatVersion, loadRuntime, record } = await import(pathToFileURL(process.argv[2]));
const runtimes = new Map();
for (const line of fs.readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const { file, ...options } = JSON.parse(line);
  const version = formatVersion(fs.readFileSync(file));
  if (!runtimes.has(version)) runtimes.set(version, loadRuntime(version));
  try {
    console.log(JSON.stringify(record(file, { ...options, runtime: runtimes.get(version) })));
  } catch (error) {
    console.log(JSON.stringify({ error: String(error) }));
  }
}
