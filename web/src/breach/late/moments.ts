// How each move feels: its sound, and its flourish.

import type { BoardView, BreachScreen } from "../../../generated/types";
import { cue } from "../../shared/device/sound";
import { byId } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import type { State } from "../state";
import { LOW_MS } from "../stopwatch";
import { CUES, pickCue } from "./cues";
import { dropFlashes, flash, fly, stamp } from "./effects";
import { page } from "./page";

/** The board as it last stood with nothing planned on it. */
let settled: BoardView | undefined;

/** How many daemons the last pick is a part of. */
function daemonsServed({ daemons, path }: BoardView): number {
  return daemons.filter(({ slot, matched }) => matched && (slot ?? 0) + matched === path.length)
    .length;
}

/** Plays the sound and effect of what has changed. `before` is absent on a new board. */
export function react(
  state: State,
  before: State | undefined,
  screen: BreachScreen,
  board: BoardView,
): void {
  const [was, last] = [before?.screen?.board, settled];
  if (!was || !board.planned) settled = board;
  if (!before || !was || !last) return void dropFlashes();
  if (state.refusals !== before.refusals) cue(CUES.refused);
  else if (board.planned) {
    if (board.planned !== was.planned) cue(CUES.planned);
  } else if (board.path.length > last.path.length - last.planned) pick(screen, board, last);
  else if (board.outcome && !was.outcome) end(screen, board);
  if (isLowSecond(board, was)) cue(CUES.low);
}

function isLowSecond({ limitMs, elapsedMs, outcome }: BoardView, was: BoardView): boolean {
  if (limitMs === null || outcome || limitMs - elapsedMs > LOW_MS) return false;
  return Math.floor(elapsedMs / 1000) > Math.floor(was.elapsedMs / 1000);
}

function pick(screen: BreachScreen, board: BoardView, last: BoardView): void {
  const [[row = 0, column = 0] = [], count] = [board.path.at(-1), daemonsServed(board)];
  const cell = byId("matrix").children[row]?.children[column];
  const slot = byId("tray").querySelector(".lane-codes")?.children[board.path.length - 1];
  const became = (state: string): boolean =>
    board.daemons.some((it, index) => it.state === state && last.daemons[index]?.state !== state);
  fly(board.grid[row]?.[column], cell, slot);
  if (count > 1) {
    flash("ripple double", cell);
    flash("overlap", byId("scene"), say("board-overlap", { count }));
    flash("shared", slot);
    cue(CUES.overlap);
  } else flash("ripple", cell);
  if (board.outcome) end(screen, board);
  else if (became("failed")) cue(CUES.failed);
  else if (became("uploaded")) cue(CUES.uploaded);
  else cue(pickCue(board.path.length / board.buffer));
}

export function isWonOnLastSlot({ outcome, path, buffer }: BoardView): boolean {
  return outcome === "won" && path.length === buffer;
}

function end(screen: BreachScreen, board: BoardView): void {
  const isGood = board.outcome === "won" || page.hasPrize(screen);
  const ending = isWonOnLastSlot(board) ? "lastSlot" : isGood ? "won" : "lost";
  const how = board.outcome === "outOfTime" && !isGood ? "traced" : ending;
  stamp(ending, say("board-stamp", { how }));
  cue(CUES[ending]);
}
