// The keys and buttons around the grid, and the tab going out of sight.

import type { BoardView } from "../../generated/types";
import { byId, isGameKey, set } from "../shared/ui/dom";
import { hint, pause, showLobby, togglePause, undo } from "./actions";
import { withLate } from "./load-late";
import { dropPlan, runPlan, shortenPlan, startPlan } from "./plan";
import { announce, spokenBuffer, spokenDaemon, spokenLine, spokenTime } from "./speech";
import { boardOf, state, update } from "./state";
import { elapsed, isRunning } from "./stopwatch";

type Keys = Record<string, (board: BoardView) => void>;

const ANY_TIME: Keys = {
  p: togglePause,
  escape: togglePause,
  t: (board) => announce(spokenTime(board, elapsed())),
};
const IN_PLAY: Keys = {
  l: (board) => announce(spokenLine(board)),
  b: (board) => announce(spokenBuffer(board)),
  d: (board) => announce(board.daemons.map(spokenDaemon).join(" ")),
  u: undo,
  h: hint,
  s: () => (state.isPlanning ? dropPlan() : startPlan()),
  r: runPlan,
  backspace: shortenPlan,
};

export function connectControls(): void {
  const pauseIfTimed = (): void => {
    if (isRunning()) pause();
  };
  document.addEventListener("keydown", (event) => {
    const [key, board] = [event.key.toLowerCase(), boardOf(state)];
    if (board && isGameKey(event))
      (ANY_TIME[key] ?? (state.isPaused ? undefined : IN_PLAY[key]))?.(board);
  });
  document.addEventListener("visibilitychange", () => document.hidden && pauseIfTimed());
  addEventListener("pagehide", pauseIfTimed);
  byId("menu").onclick = () => (boardOf(state)?.outcome === null ? togglePause() : showLobby());
  byId("undo").onclick = undo;
  byId("hint").onclick = hint;
  byId("plan").onclick = startPlan;
  byId("drop").onclick = dropPlan;
  byId("run").onclick = runPlan;
  byId("rewrite").onclick = () =>
    update({ rewriting: state.rewriting === undefined ? null : undefined });
  set(byId("settings"), { disabled: false });
  byId("settings").onclick = () => {
    pause();
    withLate((late) => late.openOptions());
  };
}
