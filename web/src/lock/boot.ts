// Inlined in the page. It makes the first lock playable at once, and fetches everything else.

import { addStyles, byId, fill } from "../shared/dom";
import { applyMotionSetting } from "../shared/settings";
import { read, write } from "../shared/storage";
import type { start } from "./app";
import { CURRENT, EARLY_TRIES } from "./keys";
import { Stage } from "./stage/stage";

const asset = (name: string): string => `../assets/${name}`;
const stage = new Stage();
const isFirstVisit = !location.hash && !read(CURRENT) && !read(EARLY_TRIES);
const tries: number[][] = [];

applyMotionSetting();
if (isFirstVisit) {
  stage.show(FIRST_LOCK.lock);
  fill(byId("name"), FIRST_LOCK.name);
  stage.say("Only one code fits every clue. Turn the wheels to it, then press Open.");
  stage.events.open = (dial) => {
    tries.push(dial);
    write(EARLY_TRIES, JSON.stringify(tries));
    const opens = `${dial}` === `${FIRST_LOCK.answer}`;
    stage.setOpened(opens);
    if (opens) stage.say("Opened!");
    else {
      stage.rattle();
      stage.say("Not that one. Check it against each clue.", "bad");
    }
  };
}

const engine = fetch(asset(ASSETS.play));
Promise.all([
  import(asset(ASSETS.lock)) as Promise<{ start: typeof start }>,
  fetch(asset(ASSETS.campaign)).then((response) => response.json()),
  addStyles(asset(ASSETS.lockStyles)),
  engine,
])
  .then(([app, pack]) => app.start({ stage, engine, pack, isFirstVisit, tries }))
  .catch(() => fill(byId("level"), "Could not finish loading. Reload to try again."));
