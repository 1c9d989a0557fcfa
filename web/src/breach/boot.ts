// Inlined in the page, to fetch the engine and the game side by side.

import { applyLook, chooseLanguage } from "../shared/device/settings";
import { whyUnavailable } from "../shared/engine/failure";
import { holdInstallOffer } from "../shared/site/install";
import { byId, fill } from "../shared/ui/dom";
import { showPage } from "../shared/words/markup";
import type { start } from "./app";

// Once the site is stored, the whole engine loads as fast as the small door module.
const module = navigator.serviceWorker?.controller ? ASSETS.play : ASSETS.boardDoor;
const engine = fetch(`../assets/${module}`);
const game = `../assets/${ASSETS.breach}`;

applyLook();
chooseLanguage();
holdInstallOffer();
Promise.all([import(game) as Promise<{ start: typeof start }>, engine])
  .then(([app]) => app.start(engine))
  .catch(() => fill(byId("loading"), whyUnavailable()))
  .finally(showPage);
