// What stands around the board: its name, the run's counters, the line under it and the buttons.

import type { BoardView, BreachScreen } from "../../../generated/types";
import { byId, fill, set } from "../../shared/ui/dom";
import { wordOf } from "../state";
import { glide } from "./effects";

/** `board` is `undefined` in the lobby. */
export function drawFrame(
  screen: BreachScreen,
  board: BoardView | undefined,
  hasDebrief: boolean,
): void {
  fill(byId("mode"), board ? nameOf(board) : "");
  set(byId("counters"), { hidden: board?.mode !== "endless" });
  set(byId("menu"), { hidden: !board });
  if (!board) return;
  const { mode, outcome } = board;
  const word = wordOf(screen);
  glide(byId("score"), screen.run.score);
  glide(byId("cracked"), screen.run.cracked);
  fill(byId("word"), word.text);
  set(byId("word"), { "data-tone": word.isBad && "bad" });
  set(byId("undo"), { hidden: mode !== "practice" });
  set(byId("hint"), { hidden: !board.offersHints });
  set(byId("menu"), { "aria-label": outcome ? "Other modes" : "Pause" });
  set(byId("menu-icon"), { d: outcome ? "M4 6h16M4 12h16M4 18h16" : "M9 5v14m6-14v14" });

  const { classList } = byId("game");
  classList.toggle("ended", hasDebrief);
  classList.toggle("won", hasDebrief && outcome === "won");
  classList.toggle("lost", hasDebrief && outcome !== "won");
  set(byId("foot"), { hidden: hasDebrief });
  set(byId("debrief"), { hidden: !hasDebrief });
}

function nameOf({ title, mode, day, tier }: BoardView): string {
  const what = mode === "daily" ? day : !(title && mode === "linked") && mode;
  return [title, what, !title && tier && `tier ${tier}`].filter(Boolean).join(" · ");
}
