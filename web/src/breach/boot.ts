// Inlined in the page, to fetch the engine and the game side by side.

import { byId, fill } from "../shared/dom";
import { applyMotionSetting } from "../shared/settings";
import type { start } from "./app";

const engine = fetch(`../assets/${ASSETS.play}`);
const game = `../assets/${ASSETS.breach}`;

applyMotionSetting();
Promise.all([import(game) as Promise<{ start: typeof start }>, engine])
  .then(([app]) => app.start(engine))
  .catch(() => fill(byId("loading"), "Breach could not be loaded. Reload to try again."));
