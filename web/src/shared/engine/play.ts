// The engine on the page itself: the games, the results and their saves.

import init, { Engine } from "../../../generated/play";
import type { Moment, PlayRequests } from "../../../generated/types";
import { today } from "../device/calendar";
import { randomSeed } from "../device/random";
import { store } from "../device/storage";
import { sentence } from "../ui/text";
import { toast } from "../ui/toast";
import { loadWords } from "../words/load";
import { Failure, unavailable } from "./failure";
import { unwrap } from "./reply";

let engine: Engine | undefined;

/** `download` is begun by the page, so that it runs alongside this script's own. */
export async function startEngine(download: Promise<Response>): Promise<void> {
  const module = init({ module_or_path: download }).catch(() => Promise.reject(unavailable()));
  await Promise.all([module, ...Object.keys(CATALOGUES).map((language) => loadWords(language))]);
  engine = new Engine(store);
}

/** Throws a `Failure`. Any notices that come with the answer are shown. */
export function play<Name extends keyof PlayRequests>(
  name: Name,
  request: PlayRequests[Name][0],
): PlayRequests[Name][1] {
  if (!engine) throw new Failure("bug", "the engine has not started");
  const moment: Moment = { today: today(), now: Math.floor(Date.now() / 1000), seed: randomSeed() };
  const reply = engine.ask(name, JSON.stringify(request), JSON.stringify(moment));
  return unwrap(reply, (notices) => toast(notices.map(sentence).join(" ")));
}
