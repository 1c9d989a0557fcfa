// Inlined in the page. The engine is fetched only when there is a score to show.

import { ARCADE } from "../breach/keys";
import { CURRENT } from "../lock/keys";
import { byId, fill } from "../shared/dom";
import { withExtras } from "../shared/extras";
import { applyMotionSetting } from "../shared/settings";
import { PROGRESS, read } from "../shared/storage";
import type { showStandings } from "./app";

const PAGES = [
  [/^L[\w-]+(&|$)/, "lock"],
  [/^[B\d][\w-]+(&|$)/, "breach"],
  [/^card=/, "progress"],
] as const;

applyMotionSetting();
fill(byId("lock-standing"), `A campaign of ${CAMPAIGN_SIZE} locks, and more`);
fill(byId("breach-standing"), "Endless, classic and practice");
if (read(CURRENT)) fill(byId("lock-go"), "Continue");
if (read(ARCADE)) fill(byId("breach-go"), "Continue");

byId("opener").onsubmit = (event) => {
  event.preventDefault();
  const typed = (byId("id") as HTMLInputElement).value;
  const id = typed.slice(typed.indexOf("#") + 1).replace(/\s/g, "");
  // Only the choice of page is made here. That page says what is wrong with a damaged id.
  const page = PAGES.find(([form]) => form.test(id))?.[1];
  if (page) location.href = `${page}/#${id}`;
  else
    fill(
      byId("problem"),
      "That is not an id. A lock’s starts with L, a board’s with B or its tier.",
    );
};

withExtras((extras) => {
  fill(byId("release"), extras.releaseLine());
  extras.onPacks((packs) => {
    byId("news").hidden = !read(CURRENT) || !packs.some(({ isNew }) => isNew);
  });
  extras.keepFresh();
});

if (read(PROGRESS)) {
  const engine = fetch(`assets/${ASSETS.play}`);
  const standings = `./assets/${ASSETS.home}`;
  Promise.all([import(standings) as Promise<{ showStandings: typeof showStandings }>, engine])
    .then(([app]) => app.showStandings(engine))
    // The page is whole without them.
    .catch(() => {});
}
