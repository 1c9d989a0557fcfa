// Inlined in the page. The page is whole without the engine, which adds today and the standings.

import { ARCADE, CURRENT_LOCK, LOCK_GAME, PROGRESS } from "../../generated/keys";
import { applyMotionSetting } from "../shared/device/settings";
import { read, store } from "../shared/device/storage";
import { unavailable } from "../shared/engine/failure";
import { withExtras } from "../shared/site/extras";
import { holdInstallOffer } from "../shared/site/install";
import { isNewer, keptText, updateButton } from "../shared/site/refusal";
import { byId, fill } from "../shared/ui/dom";
import { guardTaps } from "../shared/ui/guard";
import { problemOf } from "../shared/ui/text";

type App = typeof import("./app");

let loading: Promise<App> | undefined;

function loadApp(): Promise<App> {
  const load = async (): Promise<App> => {
    const [engine, script] = [fetch(`assets/${ASSETS.play}`), `./assets/${ASSETS.home}`];
    const [app] = await Promise.all([import(script) as Promise<App>, engine]);
    await app.start(engine);
    return app;
  };
  loading ??= load().catch(() => {
    loading = undefined;
    throw unavailable();
  });
  return loading;
}

applyMotionSetting();
holdInstallOffer();
guardTaps();
fill(byId("lock-standing"), `A campaign of ${BUILT.campaignSize} locks`);
fill(byId("breach-standing"), "An endless run, tier by tier");
if (read(CURRENT_LOCK)) fill(byId("lock-go"), "Continue");
if (read(ARCADE)) fill(byId("breach-go"), "Continue");

const box = byId("id") as HTMLInputElement;
box.defaultValue = keptText();
byId("opener").onsubmit = (event) => {
  event.preventDefault();
  loadApp()
    .then((app) => app.open(box.value))
    .catch((error) =>
      fill(byId("problem"), `${problemOf(error)} `, isNewer(error) && updateButton(box.value)),
    );
};

withExtras((extras) => {
  fill(byId("release"), extras.releaseLine());
  extras.keepFresh();
});

loadApp().catch(() => {});
const hasGame = store.keys().some((key) => key.startsWith(LOCK_GAME));
const hasPlayed = hasGame || ([PROGRESS, CURRENT_LOCK, ARCADE] as const).some(read);
// A daily means little before the games are known.
if (!hasPlayed) byId("shelves").after(byId("today"));
// Only iOS has `standalone`, and there an installed app does not share the browser's storage.
byId("moved").hidden = hasPlayed || !(navigator as { standalone?: boolean }).standalone;
