import { SETTINGS } from "../../../generated/keys";
import type { Clock } from "../../../generated/types";
import { readFields, readJson, write } from "./storage";

export type Theme = "system" | "light" | "dark";

export interface Settings {
  /** Any other word means the system's. */
  theme: Theme;
  /** A language's code. Anything else leaves it to the link, and then to the browser. */
  language: string;
  sound: boolean;
  vibration: boolean;
  motion: boolean;
  clock: Clock;
  /** Whether to warn of a try in a live game that the clues already rule out. */
  warns: boolean;
  /** Whether such a try is refused. */
  strict: boolean;
  /** Whether the time that a lock takes is shown and shared. It is always kept. */
  timer: boolean;
}

const DEFAULTS: Settings = {
  theme: "system",
  language: "",
  sound: true,
  vibration: true,
  motion: true,
  clock: "normal",
  warns: false,
  strict: false,
  timer: false,
};

const systemTheme = matchMedia("(prefers-color-scheme: dark)");
const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function settings(): Settings {
  return readFields(SETTINGS, DEFAULTS, { clock: ["normal", "double", "off"] });
}

export function changeSettings(change: Partial<Settings>): void {
  write(SETTINGS, JSON.stringify({ ...settings(), ...change }));
  applyLook();
}

/** The stored settings without defaults or checks, which keeps the first lock's page small. */
function storedSettings(): Partial<Record<keyof Settings, unknown>> {
  return Object(readJson(SETTINGS));
}

/** A host's `?theme=` wins over the setting. */
export function applyLook(): void {
  const { motion, theme } = storedSettings();
  const wanted = new URLSearchParams(location.search).get("theme") ?? theme;
  const isDark = wanted === "dark" || (wanted !== "light" && systemTheme.matches);
  document.documentElement.classList.toggle("dark", isDark);
  document.documentElement.classList.toggle("still", motion === false || systemMotion.matches);
  systemTheme.onchange = systemMotion.onchange = applyLook;
}

function wantedLanguage(): string {
  const wishes = [
    `${storedSettings().language}`,
    /&lang=(\w+)/.exec(location.hash)?.[1],
    ...navigator.languages,
  ];
  const codes = wishes.map((wish) => wish?.slice(0, 2) ?? "");
  return codes.find((code) => LANGUAGES.includes(code)) ?? "en";
}

/** Once, before anything is said. A link in another language loads the page afresh. */
export function chooseLanguage(): void {
  const root = document.documentElement;
  root.lang = wantedLanguage();
  addEventListener("hashchange", () => wantedLanguage() !== root.lang && location.reload());
}

export function allowsMotion(): boolean {
  return !document.documentElement.classList.contains("still");
}
