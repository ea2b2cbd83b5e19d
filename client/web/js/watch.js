// Watches the server for changes to rigs and to the wardrobe.

import { client } from "./api.js";
import { textOf } from "./dom.js";
import { RetryingTask, resumeAfterOutage } from "./retrying-task.js";

/**
 * Returns a function that starts watching. `changed` runs after each change, and each time that
 * the stream opens. It gets whether any rig has changed.
 */
export function watcher(changed) {
  const watching = new RetryingTask(null, { repeats: true });
  let heard;
  const follow = async (signal) => {
    const revisions = new Map();
    for await (const news of client.revisions.watchChanges({}, { signal })) {
      for (const [name, revision] of Object.entries(news.rigs)) revisions.set(name, revision);
      if (!news.complete) continue;
      resumeAfterOutage();
      const state = textOf([...revisions].filter(([, revision]) => revision).sort());
      const haveRigsChanged = state !== (heard ?? state);
      heard = state;
      if (haveRigsChanged || news.wardrobeEtag !== undefined) changed(haveRigsChanged);
    }
  };
  // A browser opens only six connections to a server, so a hidden tab must not hold one.
  const watch = () => (document.hidden ? watching.cancel() : watching.run(follow));
  return () => {
    document.onvisibilitychange = watch;
    watch();
  };
}
