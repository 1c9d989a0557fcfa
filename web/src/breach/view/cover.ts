import type { BoardView } from "../../../generated/types";
import { giveFocus } from "../../shared/ui/attention";
import { byId, fill, h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { giveUp, showLobby, togglePause } from "../actions";
import { withLate } from "../load-late";
import { key } from "./key";

/** Hides the board, so that it cannot be studied while the clock stands still. */
export function drawCover(board: BoardView, isCovered: boolean): void {
  byId("game").classList.toggle("paused", isCovered);
  byId("cover").hidden = !isCovered;
  if (!isCovered) return;
  const { awaitsReveal, rivalNotice, mode, limitMs } = board;
  const lift = key(awaitsReveal ? say("breach-reveal") : say("breach-resume"), togglePause, "main");
  const terms = limitMs ? say("breach-first-timed") : say("breach-first-counts");
  const name = mode === "daily" ? say("board-name-daily") : say("breach-friends-board");
  fill(
    byId("cover"),
    h("h2", {}, awaitsReveal ? name : say("breach-paused")),
    awaitsReveal && rivalNotice && h("p", { class: "facts" }, rivalNotice),
    awaitsReveal && h("p", { class: "facts" }, terms),
    lift,
    !awaitsReveal && key(mode === "heist" ? say("breach-pull-out") : say("breach-give-up"), giveUp),
    key(say("breach-how"), () => withLate((late) => late.openRules())),
    key(say("breach-other-modes"), showLobby, "away"),
  );
  giveFocus(lift);
}
