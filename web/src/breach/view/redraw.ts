// The page's one redraw: from the state to every part.

import type { BoardView, BreachScreen } from "../../../generated/types";
import { afterPaint, byId, set } from "../../shared/ui/dom";
import { boardOf, type State, update } from "../state";
import { drawClock, setClock } from "./clock";
import { drawCover } from "./cover";
import { drawDebrief } from "./debrief";
import { drawDossier } from "./dossier";
import { fly } from "./effects";
import { drawFrame } from "./frame";
import { drawReview } from "./heist-review";
import { drawLobby } from "./lobby";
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
  if (was && board && !board.planned && board.path.length > was.path.length)
    return void drawPick(state, screen, board, was.path.length);
  set(byId("loading"), { hidden: true });
  set(byId("lobby"), { hidden: !lobby });
  set(byId("game"), { hidden: !board });
  const heist = !lobby && !board && screen.heist;
  set(byId("dossier"), { hidden: !heist });
  drawFrame(state, screen, board);
  if (lobby) drawLobby(state, before, lobby, screen.run);
  else if (board) drawBoard(state, before, screen, board, was);
  else if (heist && isNewRound) {
    if (heist.ending) drawReview(heist, heist.ending);
    else drawDossier(heist, !!before.screen?.heist);
  }
}

/** The grid answers first. The rest costs as much again, and can wait for the code to set off. */
function drawPick(state: State, screen: BreachScreen, board: BoardView, slot: number): void {
  const [own, picked] = [parts, board.path.at(-1)];
  drawMatrix(state, screen, board);
  afterPaint(() => {
    if (own && picked)
      fly(board.grid[picked[0]]?.[picked[1]], own.matrix.cell(picked), own.tray.slot(slot));
    update({});
  });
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
    parts = { matrix: new Matrix(board), tray: new Tray(board, screen.heist?.offers) };
  const { matrix, tray } = parts;
  drawClock(board, !was);
  tray.show(board, aimedAt(board, state.pointed), state.hovered ?? state.pinned);
  drawMatrix(state, screen, board);
  if (!was || state.isPaused !== before.isPaused) drawCover(board, state.isPaused);
  drawDebrief(state, was ? before : undefined, board, screen);

  if (state.refusals !== before.refusals) matrix.nudge();
  const hasNewJob =
    state.isPlanning !== before.isPlanning ||
    (state.rewriting !== before.rewriting && state.rewriting !== null);
  const isBack = !was || before.isPaused || hasNewJob || board.path.length < was.path.length;
  if (state.isPaused || board.outcome) return;
  if (screen !== before.screen && screen.hint) matrix.focus(screen.hint);
  else if (isBack) matrix.focus(board.path.at(-1) ?? [0, 0]);
}
