// A hunt's time. It is reckoned from when the hunt began, so every tab and visit agrees on it.

import type { HuntView } from "../../generated/types";
import { byId, fill, set } from "../shared/ui/dom";
import { say } from "../shared/words/say";

/** In milliseconds since 1970. */
export interface HuntClock {
  began: number;
  ended?: number;
}

const HURRY_SECONDS = 60;

/** "7:05". */
export function spellTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

export function secondsSpent(clock: HuntClock | undefined): number {
  if (!clock) return 0;
  return Math.max(0, Math.floor(((clock.ended ?? Date.now()) - clock.began) / 1000));
}

/** When the time is up it says so, and the players may still finish. */
export function drawCountdown({ minutes }: HuntView, clock: HuntClock | undefined): void {
  const left = (minutes ?? 0) * 60 - secondsSpent(clock);
  set(byId("countdown"), {
    hidden: !minutes || !!clock?.ended,
    class: left <= HURRY_SECONDS && "hurry",
    "aria-label": say("hunt-time-left"),
  });
  fill(byId("countdown"), left > 0 ? spellTime(left) : say("hunt-time-up"));
}
