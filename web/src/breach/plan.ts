// Planning: picks that are only sketched, until they are run or dropped.

import { isSame, type Place } from "../shared/ui/place";
import { say } from "../shared/words/say";
import { move } from "./actions";
import { announce } from "./speech";
import { boardOf, planOf, state, statusOf, update } from "./state";
import { elapsed } from "./stopwatch";

export function startPlan(): void {
  if (boardOf(state)?.outcome !== null) return;
  update({ isPlanning: true });
  announce(say("speech-planning"));
}

/** The plan after a press on a cell: one that is planned already is taken back, with all after it. */
export function planWith(cell: Place): Place[] {
  const plan = planOf(state);
  const at = plan.findIndex((planned) => isSame(planned, cell));
  return at < 0 ? [...plan, cell] : plan.slice(0, at);
}

export function shortenPlan(): void {
  if (!state.isPlanning) return;
  const screen = move({ sketch: { plan: planOf(state).slice(0, -1), elapsedMs: elapsed() } });
  announce(statusOf(screen).text);
}

export function dropPlan(): void {
  update({ isPlanning: false });
  move({ sketch: { plan: [], elapsedMs: elapsed() } });
  announce(say("speech-plan-dropped"));
}

export function runPlan(): void {
  if (!planOf(state).length) return;
  update({ isPlanning: false });
  move({ run: { elapsedMs: elapsed() } });
  announce(say("speech-plan-run"));
}
