// The keys and buttons around the grid, and the tab going out of sight.

import { byId, isGameKey } from "../shared/dom";
import type { Round } from "./round";
import { announce, spokenBuffer, spokenDaemon, spokenLine } from "./speech";

export function connectControls(round: Round, leave: () => void, signal: AbortSignal): void {
  const anyTime: Record<string, () => void> = {
    p: () => round.togglePause(),
    escape: () => round.togglePause(),
    t: () => announce(round.clock.spoken),
  };
  const inPlay: typeof anyTime = {
    l: () => announce(spokenLine(round.board)),
    b: () => announce(spokenBuffer(round.board)),
    d: () => announce(round.board.daemons.map(spokenDaemon).join(" ")),
    u: () => round.undo(),
    h: () => round.hint(),
  };
  const press = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    if (isGameKey(event)) (anyTime[key] ?? (round.isPaused ? undefined : inPlay[key]))?.();
  };
  const pauseIfTimed = (): void => {
    if (round.clock.isRunning) round.pause();
  };

  document.addEventListener("keydown", press, { signal });
  document.addEventListener("visibilitychange", () => document.hidden && pauseIfTimed(), {
    signal,
  });
  addEventListener("pagehide", pauseIfTimed, { signal });
  byId("menu").onclick = () => (round.board.outcome ? leave() : round.togglePause());
  byId("undo").onclick = () => round.undo();
  byId("hint").onclick = () => round.hint();
}
