// The parts of Breach that load after the first move is possible. They move nothing on the board.

import type { State } from "../state";
import { drawCircuit } from "./circuit";
import { drawDebrief } from "./debrief";
import { drawDossier } from "./dossier";
import { drawReview } from "./heist-review";
import { drawLobby } from "./lobby";
import { react } from "./moments";
import { page } from "./page";
import { drawScene } from "./scene";

export { openHeist, rewrite } from "./heist";
export { openOptions, openRules } from "./options";
export { connect } from "./page";

let drawn: State | undefined;

export function draw(state: State): void {
  const [{ screen, lobby }, board, before] = [state, page.boardOf(state), drawn];
  if (!screen) return;
  drawn = state;
  const isNewRound = state.round !== before?.round;
  if (lobby) drawLobby(state, before, lobby, screen.run);
  else if (board) {
    const earlier = !isNewRound && page.boardOf(before) ? before : undefined;
    if (screen !== earlier?.screen) drawScene(screen, board, !earlier);
    drawCircuit(state, board, !earlier);
    react(state, earlier, screen, board);
    if (state.debrief && state.debrief !== earlier?.debrief)
      drawDebrief(state.debrief, board, screen);
  } else if (screen.heist && isNewRound) {
    if (screen.heist.ending) drawReview(screen.heist, screen.heist.ending);
    else drawDossier(screen.heist, !!before?.screen?.heist);
  }
}
