// The page's one redraw: from the state to every part.

import type { BoardView, BreachScreen } from "../../../generated/types";
import { tellParent } from "../../shared/site/frame";
import { afterPaint, byId, set } from "../../shared/ui/dom";
import { drawLate } from "../load-late";
import { boardOf, type State, update } from "../state";
import { drawClock, setClock } from "./clock";
import { drawCover } from "./cover";
import { drawFrame } from "./frame";
import { aimedAt, Matrix } from "./matrix";
import { Tray } from "./tray";

/** The parts that each board has its own of. */
let parts: { matrix: Matrix; tray: Tray } | undefined;

export function redraw(state: State, before: State): void {
  const { screen, lobby } = state;
  const board = boardOf(state);
  if (!screen) return;
  const isNewRound = state.round !== before.round;
  const was = isNewRound ? undefined : boardOf(before);
  setClock(board, state.isPaused, isNewRound);
  if (was && board && !board.planned && board.path.length > was.path.length) {
    // Draw the grid first for a quick response, and the rest after the next paint.
    drawMatrix(state, screen, board);
    return void afterPaint(() => update({}));
  }
  set(byId("lobby"), { hidden: !lobby });
  set(byId("game"), { hidden: !board });
  set(byId("dossier"), { hidden: !!lobby || !!board || !screen.heist });
  drawFrame(state, screen, board);
  if (board) drawBoard(state, before, screen, board, was);
  drawLate(state, before);
}

function drawMatrix(state: State, screen: BreachScreen, board: BoardView): void {
  const [aimed, hinted] = [aimedAt(board, state.pointed), screen.hint ?? board.advice.ring];
  parts?.matrix.show(board, aimed, state.hovered ?? state.pinned, hinted, screen.heist?.rewritten);
}

function drawBoard(
  state: State,
  before: State,
  screen: BreachScreen,
  board: BoardView,
  was: BoardView | undefined,
): void {
  if (!parts || !was)
    parts = {
      matrix: new Matrix(board),
      tray: new Tray(board, screen.heist?.rooms[screen.heist.done]?.offers),
    };
  const { matrix, tray } = parts;
  drawClock(board, !was);
  tray.show(board, aimedAt(board, state.pointed), state.hovered ?? state.pinned);
  drawMatrix(state, screen, board);
  if (!was || state.isPaused !== before.isPaused) drawCover(board, state.isPaused);
  if (state.debrief && (!was || state.debrief !== before.debrief) && !screen.heist)
    tellParent(board.outcome === "won" ? "solved" : "failed", { game: "breach", id: board.id });

  if (state.refusals !== before.refusals) matrix.nudge();
  const hasNewJob =
    state.isPlanning !== before.isPlanning ||
    (state.rewriting !== before.rewriting && state.rewriting !== null);
  const isBack = !was || before.isPaused || hasNewJob || board.path.length < was.path.length;
  if (state.isPaused || board.outcome) return;
  if (screen !== before.screen && screen.hint) matrix.focus(screen.hint);
  else if (isBack) matrix.focus(board.path.at(-1) ?? [0, 0]);
}
