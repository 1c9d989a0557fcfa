// Loads what no page needs at first: updates, packs and sharing.

import { byId, set } from "../ui/dom";
import { say } from "../words/say";
import { lazy } from "./lazy";

type Extras = typeof import("../../extras/extras");

export const loadExtras = lazy<Extras>(ASSETS.extras, ASSETS.extrasStyles);

/** For optional work: nothing happens if the extras fail to load. */
export function withExtras(use: (extras: Extras) => void): void {
  loadExtras().then(use, () => {});
}

export function addReleaseLine(place: Element | null): void {
  withExtras((extras) => place?.append(extras.releaseLine()));
}

/** In a game, a new release waits behind the settings button, where it interrupts nothing. */
export function offerInSettings(): void {
  set(byId("settings"), { "aria-description": say("site-new-version") });
}
