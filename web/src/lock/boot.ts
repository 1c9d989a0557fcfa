// Inlined in the page. It makes the first lock playable at once, and fetches everything else.

import { CURRENT_LOCK, EARLY_TRIES } from "../../generated/keys";
import { applyLook, chooseLanguage } from "../shared/device/settings";
import { read, write } from "../shared/device/storage";
import { whyUnavailable } from "../shared/engine/failure";
import { holdInstallOffer } from "../shared/site/install";
import { addStyles, byId, fill, h } from "../shared/ui/dom";
import { phrase } from "../shared/words/phrase";
import type { start } from "./app";
import { Stage } from "./stage/stage";

const asset = (name: string): string => `../assets/${name}`;
const stage = new Stage();
const tries: number[][] = [];

applyLook();
chooseLanguage();
if (location.hash.startsWith("#vault")) document.documentElement.classList.add("vault");
holdInstallOffer();

function showFirstLock({ lock, name, answer }: typeof BUILT.firstLock): void {
  stage.show(lock);
  fill(byId("name"), name);
  stage.say(phrase("{markup-first-task}"));
  stage.events.open = (dial) => {
    tries.push(dial);
    write(EARLY_TRIES, JSON.stringify(tries));
    const opens = `${dial}` === `${answer}`;
    stage.setOpened(opens);
    if (opens) stage.say(phrase("{markup-first-right}"));
    else {
      stage.rattle();
      stage.say(phrase("{markup-first-wrong}"), "bad");
    }
  };
}

async function stageFirstLock(): Promise<void> {
  const { lang } = document.documentElement;
  let firstLock = BUILT.firstLock;
  if (lang !== "en") {
    const words: typeof import("./first-words") = await import(
      asset(`words-${lang}-${FIRST_WORDS}`)
    );
    firstLock = words.translated(firstLock);
  }
  showFirstLock(firstLock);
}

// Once the site is stored, the whole engine loads as fast as the small door module.
const isStored = navigator.serviceWorker?.controller;
const isFirstVisit = !isStored && !location.hash && !read(CURRENT_LOCK) && !read(EARLY_TRIES);
const staged = isFirstVisit && stageFirstLock();
const engine = fetch(asset(isStored ? ASSETS.play : ASSETS.lockDoor));
Promise.all([
  import(asset(ASSETS.lock)) as Promise<{ start: typeof start }>,
  addStyles(asset(ASSETS.lockStyles)),
  engine,
  staged,
])
  .then(([app]) => app.start({ stage, engine, tries: isFirstVisit ? tries : undefined }))
  .catch(() => {
    const notice = h("p", { id: "unloaded", role: "alert" }, whyUnavailable());
    byId("stage").before(notice);
  });
