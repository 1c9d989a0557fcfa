// Inlined in the page. The page works without the engine, which adds today's puzzles and standings.

import { ARCADE, CURRENT_LOCK, LOCK_GAME, PROGRESS } from "../../generated/keys";
import { read, store } from "../shared/device/storage";
import { unavailable } from "../shared/engine/failure";
import { assetAddress } from "../shared/site/assets";
import { addReleaseLine } from "../shared/site/extras";
import { prepare } from "../shared/site/launch";
import { isNewer, keptText, updateButton } from "../shared/site/refusal";
import { byId, fill, set } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import { showPage } from "../shared/words/markup";

type App = typeof import("./app");

let loading: Promise<App> | undefined;

function loadApp(): Promise<App> {
  const load = async (): Promise<App> => {
    const engine = fetch(assetAddress(ASSETS.play));
    const [app] = await Promise.all([import(assetAddress(ASSETS.home)) as Promise<App>, engine]);
    await app.start(engine);
    return app;
  };
  loading ??= load().catch(() => {
    loading = undefined;
    throw unavailable();
  });
  return loading;
}

const hasGame = store.keys().some((key) => key.startsWith(LOCK_GAME));
const hasPlayed = hasGame || ([PROGRESS, CURRENT_LOCK, ARCADE] as const).some(read);
document.body.classList.toggle("returning", hasPlayed);
byId("today").hidden = !hasPlayed;
byId("welcome").classList.toggle("unseen", hasPlayed);
// Only iOS has `standalone`, and there an installed app does not share the browser's storage.
byId("moved").hidden = hasPlayed || !(navigator as { standalone?: boolean }).standalone;

const box = byId("id") as HTMLInputElement;
box.defaultValue = keptText();
set(byId("opener"), { open: !!box.value });
byId("opener").onsubmit = (event) => {
  event.preventDefault();
  loadApp()
    .then((app) => app.open(box.value))
    .catch((error) =>
      fill(byId("problem"), `${problemOf(error)} `, isNewer(error) && updateButton(box.value)),
    );
};

prepare();
addReleaseLine(byId("release"));
// English will do, if the words cannot be had.
loadApp().catch(showPage);
