// The page's one redraw: from the state to every part.

import type { BoardView, BreachScreen } from "../../../generated/types";
import { afterPaint, byId, set } from "../../shared/ui/dom";
import { boardOf, type State } from "../state";
import { drawClock } from "./clock";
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
  set(byId("loading"), { hidden: true });
  set(byId("lobby"), { hidden: !lobby });
  set(byId("game"), { hidden: !board });
  const heist = !lobby && !board && screen.heist;
  set(byId("dossier"), { hidden: !heist });
  drawFrame(state, screen, board);
  drawClock(board, state.isPaused, state.round !== before.round);
  if (lobby) drawLobby(state, before, lobby, screen.run);
  else if (board) drawBoard(state, before, screen, board);
  else if (heist && state.round !== before.round) {
    if (heist.ending) drawReview(heist, heist.ending);
    else drawDossier(heist, !!before.screen?.heist);
  }
}

function drawBoard(state: State, before: State, screen: BreachScreen, board: BoardView): void {
  const was = state.round === before.round ? boardOf(before) : undefined;
  if (!parts || !was)
    parts = { matrix: new Matrix(board), tray: new Tray(board, screen.heist?.offers) };
  const { matrix, tray } = parts;
  const [aimed, sought] = [aimedAt(board, state.pointed), state.hovered ?? state.pinned];
  tray.show(board, aimed, sought);
  matrix.show(board, aimed, sought, screen.hint ?? board.advice.ring, screen.heist?.rewritten);
  if (!was || state.isPaused !== before.isPaused) drawCover(board, state.isPaused);
  drawDebrief(state, was ? before : undefined, board, screen);

  const picked = was && !board.planned && board.path.length > was.path.length && board.path.at(-1);
  if (picked) {
    const code = board.grid[picked[0]]?.[picked[1]];
    afterPaint(() => fly(code, matrix.cell(picked), tray.slot(was.path.length)));
  }
  if (state.refusals !== before.refusals) matrix.nudge();
  const hasNewJob =
    state.isPlanning !== before.isPlanning ||
    (state.rewriting !== before.rewriting && state.rewriting !== null);
  const isBack = !was || before.isPaused || hasNewJob || board.path.length < was.path.length;
  if (state.isPaused || board.outcome) return;
  if (screen !== before.screen && screen.hint) matrix.focus(screen.hint);
  else if (isBack) matrix.focus(board.path.at(-1) ?? [0, 0]);
}
