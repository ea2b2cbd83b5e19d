import { CharactersPage } from "./characters/page.js";
import { wireDemo } from "./demo.js";
import { withdrawNews } from "./dialogs.js";
import { byId } from "./dom.js";
import { resumeAfterOutage } from "./retrying-task.js";
import { BakeDialog } from "./rigs/bake.js";
import { RigsPage } from "./rigs/page.js";
import { routeOf } from "./router.js";
import { wireSession } from "./session.js";
import { wireControls } from "./stage/controls.js";
import { Stage } from "./stage/stage.js";
import { watcher } from "./watch.js";

const stage = new Stage(byId("canvas"));
const pages = { rigs: new RigsPage(stage), characters: new CharactersPage(stage) };
const firstSignIn = Promise.withResolvers();
const bakeDialog = new BakeDialog({
  signedIn: firstSignIn.promise,
  rigNames: () => pages.rigs.names,
  baked: (rig) => goTo({ page: "rigs", rig }),
});
let current = null;

/** A route that names only a page shows what that page last had open. */
function goTo(place) {
  current?.close();
  stage.clear();
  bakeDialog.dismiss();
  withdrawNews();
  showPage(place.page);
  if (place.clip) stage.animation = place.clip;
  current = pages[place.page];
  current.open(place);
}

function showPage(name) {
  document.body.dataset.page = name;
  for (const link of document.querySelectorAll("nav a"))
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
}

const watch = watcher((haveRigsChanged) => current.refresh(haveRigsChanged));

wireControls(stage);
wireDemo(({ owner, id }) => goTo({ page: "characters", owner, id }));
wireSession({
  signedIn: () => {
    if (!current) goTo(routeOf(location.hash));
    firstSignIn.resolve();
    watch();
  },
  discardWork: () => pages.characters.discardWork(),
});

showPage(routeOf(location.hash).page);
for (const link of document.querySelectorAll("nav a")) {
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    if (current) goTo(routeOf(link.hash));
  };
}
byId("keys-button").onclick = () => byId("keys-dialog").showModal();
for (const button of document.querySelectorAll(".close-dialog"))
  button.onclick = () => button.closest("dialog").close();

addEventListener("hashchange", () => current && goTo(routeOf(location.hash)));
addEventListener("online", resumeAfterOutage);
// The stream does not report characters or staged bakes, which another window may have changed.
addEventListener("focus", () => current?.refresh(false));
