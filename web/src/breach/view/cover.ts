import type { BoardView } from "../../../generated/types";
import { giveFocus } from "../../shared/ui/attention";
import { button, byId, fill, h } from "../../shared/ui/dom";
import { giveUp, showLobby, togglePause } from "../actions";
import { withLate } from "../latecomer";

/** Hides the board, so that it cannot be studied while the clock stands still. */
export function drawCover(board: BoardView, isCovered: boolean): void {
  byId("game").classList.toggle("paused", isCovered);
  byId("cover").hidden = !isCovered;
  if (!isCovered) return;
  const { awaitsReveal, rivalNotice, mode, limitMs } = board;
  const lift = button({ class: "key main" }, togglePause, awaitsReveal ? "Reveal" : "Resume");
  const clock = limitMs ? " The clock starts when you reveal it." : "";
  const name = mode === "daily" ? "Daily board" : "A friend’s board";
  fill(
    byId("cover"),
    h("h2", {}, awaitsReveal ? name : "Paused"),
    awaitsReveal && rivalNotice && h("p", { class: "facts" }, rivalNotice),
    awaitsReveal && h("p", { class: "facts" }, `Your first attempt is your result.${clock}`),
    lift,
    !awaitsReveal && button({ class: "key" }, giveUp, mode === "heist" ? "Pull out" : "Give up"),
    button({ class: "key" }, () => withLate((late) => late.openRules()), "How to play"),
    button({ class: "key away" }, showLobby, "Other modes"),
  );
  giveFocus(lift);
}
