// What stands around the board: its name, the run's counters and the buttons.

import type { ArcadeView } from "../../generated/ArcadeView";
import type { BoardView } from "../../generated/BoardView";
import { dayName } from "../shared/calendar";
import { byId, fill, set } from "../shared/dom";
import { glide } from "./effects";

export function drawName({ mode, day, tier }: BoardView, title: string): void {
  const name = [title, day === null ? !(title && mode === "linked") && mode : dayName(day)];
  fill(byId("mode"), [...name, !title && tier && `tier ${tier}`].filter(Boolean).join(" · "));
}

export function drawFrame(board: BoardView, { run }: ArcadeView): void {
  const { mode, outcome } = board;
  set(byId("counters"), { hidden: mode !== "endless" });
  glide(byId("score"), run.score);
  glide(byId("cracked"), run.cracked);
  set(byId("undo"), { hidden: mode !== "practice" });
  set(byId("hint"), { hidden: !board.offersHints });
  set(byId("menu"), { "aria-label": outcome ? "Other modes" : "Pause" });
  set(byId("menu-icon"), { d: outcome ? "M4 6h16M4 12h16M4 18h16" : "M9 5v14m6-14v14" });
}

/** Makes room for the debrief, or takes it back. */
export function drawEnded({ outcome }: BoardView): void {
  const { classList } = byId("game");
  classList.toggle("ended", !!outcome);
  classList.toggle("won", outcome === "won");
  classList.toggle("lost", !!outcome && outcome !== "won");
  set(byId("foot"), { hidden: !!outcome });
  set(byId("debrief"), { hidden: !outcome });
}
