// What stands around the board: its name, the run's counters, and the way to the menu.

import type { BoardView, BreachScreen } from "../../../generated/types";
import { byId, fill, set } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { hasPrize, type State } from "../state";
import { drawFoot } from "./foot";
import { glide } from "./glide";

/** `board` is `undefined` in the lobby, and between a heist's boards. */
export function drawFrame(state: State, screen: BreachScreen, board: BoardView | undefined): void {
  const heist = state.lobby ? null : screen.heist;
  const hasDebrief = !!state.debrief;
  const outcome = board?.outcome;
  fill(byId("mode"), heist ? `${heist.name} · ${heist.code}` : board && nameOf(board));
  set(byId("counters"), { hidden: board?.mode !== "endless" });
  set(byId("menu"), {
    hidden: !board && !heist,
    "aria-label": outcome === null ? say("breach-pause") : say("breach-other-modes"),
  });
  set(byId("menu-icon"), { d: outcome === null ? "M9 5v14m6-14v14" : "M4 6h16M4 12h16M4 18h16" });
  byId("menu").classList.toggle("away", outcome !== null);
  if (!board) return;
  glide(byId("score"), screen.run.score);
  glide(byId("cracked"), screen.run.cracked);
  drawFoot(state, screen, board);

  const { classList } = byId("game");
  classList.toggle("ended", hasDebrief);
  const isGood = outcome === "won" || hasPrize(screen);
  classList.toggle("won", hasDebrief && isGood);
  classList.toggle("lost", hasDebrief && !isGood);
  classList.toggle("planning", !!state.isPlanning && !outcome);
  classList.toggle("rewriting", !!state.rewriting);
  set(byId("foot"), { hidden: hasDebrief });
  set(byId("debrief"), { hidden: !hasDebrief });
}

function nameOf({ title, mode, day, tier }: BoardView): string {
  const what =
    mode === "daily" ? day : !(title && mode === "linked") && say("breach-mode", { mode });
  return [title, what, !title && tier && say("breach-tier", { tier })].filter(Boolean).join(" · ");
}
