import type { BoardView } from "../../generated/BoardView";
import { button, byId, fill, h } from "../shared/dom";
import { openRules } from "./options";

export interface CoverEvents {
  lift(): void;
  giveUp(): void;
  leave(): void;
}

/** A daily board stays covered until the player is ready, since there is one attempt. */
function awaitsReveal({ mode, elapsedMs, path }: BoardView): boolean {
  return mode === "daily" && elapsedMs === 0 && path.length === 0;
}

/** Hides the board, so that it cannot be studied while the clock stands still. */
export function cover(board: BoardView, events: CoverEvents): void {
  const isFresh = awaitsReveal(board);
  const lift = button({ class: "key main" }, events.lift, isFresh ? "Reveal" : "Resume");
  const clock = board.limitMs ? " The clock starts when you reveal it." : "";
  fill(
    byId("cover"),
    h("h2", {}, isFresh ? "Daily board" : "Paused"),
    isFresh && h("p", { class: "facts" }, `Your first attempt is your result.${clock}`),
    lift,
    !isFresh && button({ class: "key" }, events.giveUp, "Give up"),
    button({ class: "key" }, openRules, "How to play"),
    button({ class: "key" }, events.leave, "Other modes"),
  );
  setCovered(true);
  lift.focus();
}

export function setCovered(isCovered: boolean): void {
  byId("game").classList.toggle("paused", isCovered);
  byId("cover").hidden = !isCovered;
}
