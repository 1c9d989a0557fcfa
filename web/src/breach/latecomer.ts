// The way to all that a first move does not need: art, sound, the lobby, the debrief and the heist.

import { lazy } from "../shared/site/lazy";
import { byId, set } from "../shared/ui/dom";
import { toastError } from "../shared/ui/toast";
import type { Host } from "./late/page";
import { boardOf, type State } from "./state";

type Late = typeof import("./late/late");

const fetchLate = lazy<Late>(ASSETS.breachLate, ASSETS.breachLateStyles);
let host: Host;
let late: Late | undefined;

export function offerToLate(page: Host): void {
  host = page;
}

export async function loadLate(): Promise<Late> {
  late = await fetchLate();
  late.connect(host);
  drawLate(host.state, host.state);
  return late;
}

/** At once, if it is here. */
export function withLate(use: (late: Late) => void): void {
  if (late) use(late);
  else loadLate().then(use).catch(toastError);
}

/** A board is whole without it, so a failure goes unsaid until something needs it. */
export function loadLateAhead(): void {
  fetchLate().then(loadLate, () => {});
}

export function drawLate(state: State, before: State): void {
  if (!state.screen) return;
  set(byId("loading"), { hidden: !!late || !!boardOf(state) });
  if (late) late.draw(state);
  else if (state.lobby !== before.lobby || (state.debrief && !before.debrief)) withLate(() => {});
}
