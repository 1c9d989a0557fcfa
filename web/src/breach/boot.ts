// Inlined in the page, to fetch the engine and the game side by side.

import { applyLook } from "../shared/device/settings";
import { unavailable } from "../shared/engine/failure";
import { holdInstallOffer } from "../shared/site/install";
import { byId, fill } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import type { start } from "./app";

// With the site stored, the whole engine is as near as the door.
const module = navigator.serviceWorker?.controller ? ASSETS.play : ASSETS.boardDoor;
const engine = fetch(`../assets/${module}`);
const game = `../assets/${ASSETS.breach}`;

applyLook();
holdInstallOffer();
Promise.all([import(game) as Promise<{ start: typeof start }>, engine])
  .then(([app]) => app.start(engine))
  .catch(() => fill(byId("loading"), problemOf(unavailable())));
