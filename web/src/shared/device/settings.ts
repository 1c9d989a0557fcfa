import { SETTINGS } from "../../../generated/keys";
import type { Clock } from "../../../generated/types";
import { readFields, write } from "./storage";

export interface Settings {
  sound: boolean;
  vibration: boolean;
  motion: boolean;
  clock: Clock;
  /** Of a try in a live game that the clues already rule out. */
  warns: boolean;
  /** Whether the time that a lock takes is shown and shared. It is always kept. */
  timer: boolean;
}

const DEFAULTS: Settings = {
  sound: true,
  vibration: true,
  motion: true,
  clock: "normal",
  warns: false,
  timer: false,
};

export function settings(): Settings {
  return readFields(SETTINGS, DEFAULTS, { clock: ["normal", "double", "off"] });
}

export function changeSettings(change: Partial<Settings>): void {
  write(SETTINGS, JSON.stringify({ ...settings(), ...change }));
  applyMotionSetting();
}

export function applyMotionSetting(): void {
  document.documentElement.classList.toggle("still", !settings().motion);
}

export function allowsMotion(): boolean {
  const isStill = document.documentElement.classList.contains("still");
  return !isStill && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
