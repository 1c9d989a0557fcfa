import { SETTINGS } from "../../../generated/keys";
import type { Clock } from "../../../generated/types";
import { readFields, write } from "./storage";

export type Theme = "system" | "light" | "dark";

export interface Settings {
  /** Any other word means the system's. */
  theme: Theme;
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
  theme: "system",
  sound: true,
  vibration: true,
  motion: true,
  clock: "normal",
  warns: false,
  timer: false,
};

const systemTheme = matchMedia("(prefers-color-scheme: dark)");

export function settings(): Settings {
  return readFields(SETTINGS, DEFAULTS, { clock: ["normal", "double", "off"] });
}

export function changeSettings(change: Partial<Settings>): void {
  write(SETTINGS, JSON.stringify({ ...settings(), ...change }));
  applyLook();
}

/** A host's `?theme=` wins over the setting. */
export function applyLook(): void {
  const { motion, theme } = settings();
  const wanted = new URLSearchParams(location.search).get("theme") ?? theme;
  const isDark = wanted === "dark" || (wanted !== "light" && systemTheme.matches);
  document.documentElement.classList.toggle("dark", isDark);
  document.documentElement.classList.toggle("still", !motion);
  systemTheme.onchange = applyLook;
}

export function allowsMotion(): boolean {
  const isStill = document.documentElement.classList.contains("still");
  return !isStill && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}
