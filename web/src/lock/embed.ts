// What is different about a lock on someone else's page.

import type { LockScreen } from "../../generated/types";
import { tellParent } from "../shared/site/frame";
import { isFramed } from "../shared/site/root";
import { say } from "../shared/words/say";

/** An embed shows no points, since its host decides what an opening is worth. */
export function asShown(screen: LockScreen): LockScreen {
  if (!isFramed() || screen.points === null) return screen;
  const { ending, hintCost, wrongTry } = screen;
  const headline = ending?.isOpened ? say("embed-opened") : say("embed-shown");
  return {
    ...screen,
    isFree: true,
    hintCost: hintCost && 0,
    wrongTry: wrongTry && (wrongTry.lost ? { ...wrongTry, lost: 0 } : wrongTry),
    ending: ending && { ...ending, headline, standing: "", stars: null },
  };
}

/** In a live game, a wrong try comes back as a clue. */
export function tellOfWrongTry(screen: LockScreen, before: LockScreen): void {
  const { lock, dial, ending, live, pins, wrongTry } = screen;
  const hasNewTry = (live?.tries ?? 0) > (before.live?.tries ?? 0) && !ending?.isOpened;
  if (!hasNewTry && (!wrongTry || wrongTry === before.wrongTry)) return;
  const tried = pins ? undefined : dial.map((symbol) => lock.alphabet[symbol]).join("");
  tellParent("wrong", { game: "lock", id: lock.id, tried });
}
