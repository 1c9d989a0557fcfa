// Loads all that a first move does not need: art, sound, the lobby, the debrief and the heist.

import { lazy } from "../shared/site/lazy";
import { byId, set } from "../shared/ui/dom";
import { toastError } from "../shared/ui/toast";
import type { Host } from "./late/page";
import { boardOf, type State } from "./state";

type Late = typeof import("./late/late");

const fetchLate = lazy<Late>(ASSETS.breachLate, ASSETS.breachLateStyles);
let host: Host;
let late: Late | undefined;

export function setLateHost(page: Host): void {
  host = page;
}

export async function loadLate(): Promise<Late> {
  late = await fetchLate();
  late.connect(host);
  drawLate(host.state, host.state);
  return late;
}

/** Calls `use` with the late bundle: synchronously, if it has already loaded. */
export function withLate(use: (late: Late) => void): void {
  if (late) use(late);
  else loadLate().then(use).catch(toastError);
}

/** A board can be played without the bundle, so a failure here is not reported. */
export function loadLateAhead(): void {
  fetchLate().then(loadLate, () => {});
}

export function drawLate(state: State, before: State): void {
  if (!state.screen) return;
  set(byId("loading"), { hidden: !!late || !!boardOf(state) });
  if (late) late.draw(state);
  else if (state.lobby !== before.lobby || (state.debrief && !before.debrief)) withLate(() => {});
}
