// Loads the art. Until it has come, or if it fails to, every lock is a plain padlock.

import type { LockScreen } from "../../generated/types";
import { cue } from "../shared/device/sound";
import { lazy } from "../shared/site/lazy";
import { CUES } from "./cues";

export type Art = typeof import("./art/art");

const fetchArt = lazy<Art>(ASSETS.art, ASSETS.artStyles);
let art: Art | undefined;
let shown: LockScreen | undefined;

export async function loadArt(): Promise<Art> {
  art = await fetchArt();
  if (shown) art.dress(shown);
  return art;
}

export function drawScenery(screen: LockScreen): void {
  const isAnotherLock = shown?.lock.id !== screen.lock.id;
  shown = screen;
  if (art) art.dress(screen);
  else if (isAnotherLock) loadArt().catch(() => {});
}

/** Plays the sound that belongs to the look of the current lock. */
export function sound(name: "click" | "spring"): void {
  cue((art?.cuesOf(shown?.look ?? null) ?? CUES)[name]);
}
