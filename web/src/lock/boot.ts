// Inlined in the page. It makes the first lock playable at once, and fetches everything else.

import { CURRENT_LOCK, EARLY_TRIES } from "../../generated/keys";
import { applyLook } from "../shared/device/settings";
import { read, write } from "../shared/device/storage";
import { unavailable } from "../shared/engine/failure";
import { holdInstallOffer } from "../shared/site/install";
import { addStyles, byId, fill, h } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import type { start } from "./app";
import { Stage } from "./stage/stage";

const asset = (name: string): string => `../assets/${name}`;
const firstLock = BUILT.firstLock;
const stage = new Stage();
const isFirstVisit = !location.hash && !read(CURRENT_LOCK) && !read(EARLY_TRIES);
const tries: number[][] = [];

applyLook();
if (location.hash.startsWith("#vault")) document.documentElement.classList.add("vault");
holdInstallOffer();
if (isFirstVisit) {
  stage.show(firstLock.lock);
  fill(byId("name"), firstLock.name);
  stage.say("Turn the wheels to the code, then press Open.");
  stage.events.open = (dial) => {
    tries.push(dial);
    write(EARLY_TRIES, JSON.stringify(tries));
    const opens = `${dial}` === `${firstLock.answer}`;
    stage.setOpened(opens);
    if (opens) stage.say("Opened!");
    else {
      stage.rattle();
      stage.say("Not that one. Check it against each clue.", "bad");
    }
  };
}

// With the site stored, the whole engine is as near as the door.
const engine = fetch(asset(navigator.serviceWorker?.controller ? ASSETS.play : ASSETS.lockDoor));
Promise.all([
  import(asset(ASSETS.lock)) as Promise<{ start: typeof start }>,
  addStyles(asset(ASSETS.lockStyles)),
  engine,
])
  .then(([app]) => app.start({ stage, engine, tries: isFirstVisit ? tries : undefined }))
  .catch(() => {
    const notice = h("p", { id: "unloaded", role: "alert" }, problemOf(unavailable()));
    byId("stage").before(notice);
  });
