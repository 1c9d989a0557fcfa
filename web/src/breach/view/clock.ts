// The countdown and its bar. It tells the engine the time once a second, and when it is up.

import type { BoardView } from "../../../generated/types";
import { byId, fill } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { tick } from "../actions";
import { elapsed, isRunning, LOW_MS, run, stopAt } from "../stopwatch";

let frame = 0;

/** Starts or stops the clock to match the board. */
export function setClock(board: BoardView | undefined, isPaused: boolean, isNew: boolean): void {
  const shouldRun = !!board?.clockRuns && !isPaused;
  if (shouldRun && isRunning() && !isNew) return;
  cancelAnimationFrame(frame);
  stopAt(board?.elapsedMs ?? 0);
  if (!shouldRun || board.limitMs === null) return;
  run();
  follow(board.limitMs, undefined);
}

/** Draws a stopped clock. A running one is drawn every frame by `follow`. */
export function drawClock(board: BoardView, isNew: boolean): void {
  fill(byId("deal"), board.deal && `ID ${board.deal}`);
  if (isNew || !isRunning()) draw(board.limitMs, board.elapsedMs);
}

/** Draws the clock every frame. `second` is the seconds left when the engine was last told. */
function follow(limit: number, second: number | undefined): void {
  frame = requestAnimationFrame(() => {
    const now = Math.min(elapsed(), limit);
    const left = Math.ceil((limit - now) / 1000);
    follow(limit, left);
    draw(limit, now);
    if (left !== second) tick();
  });
}

function draw(limit: number | null, elapsedMs: number): void {
  const left = (limit ?? 0) - elapsedMs;
  const { classList } = byId("clock");
  classList.toggle("off", limit === null);
  classList.toggle("low", limit !== null && left <= LOW_MS);
  classList.toggle("running", isRunning());
  fill(
    byId("time"),
    limit === null ? say("breach-no-clock") : (Math.ceil(left / 100) / 10).toFixed(1),
  );
  byId("drain").style.setProperty("--left", `${limit === null ? 0 : left / limit}`);
}
