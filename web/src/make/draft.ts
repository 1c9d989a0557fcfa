// All that the host has chosen or typed. It outlasts a reload, so a key can be printed later.

import { randomSeed } from "../shared/numbers";
import { readJson, write } from "../shared/storage";

const KEY = "make";

export const DIGITS = "0123456789";

/** Numbers from fields stay as they were typed, until `whole` reads them. */
export const draft = {
  game: "lock",
  seed: randomSeed(),
  title: "",
  count: "1",

  code: "",
  difficulty: "easy",
  wheels: "4",
  /** Empty for `ownSymbols`. */
  symbols: DIGITS,
  ownSymbols: "",
  /** The kinds of clue that are switched off, with spaces between. */
  banned: "",
  sharing: "same",
  writesClues: false,
  clues: "",
  /** What the editor last started from. While it is unchanged, a new deal may replace it. */
  dealtClues: "",

  tier: "3",
  side: "",
  slots: "",
  lengths: "",
  writesBoard: false,
  grid: "",
  daemons: "",
  buffer: "",
  dealtBoard: "",
  seconds: "",
  /** One a line. */
  names: "",

  paper: /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4",
  layout: "1",
  key: "worked",
  hints: true,
  shared: "1",
};

export type Draft = typeof draft;

export function loadDraft(): void {
  const saved: Record<string, unknown> = Object(readJson(KEY));
  for (const [key, value] of Object.entries(draft)) {
    if (typeof saved[key] === typeof value) Object.assign(draft, { [key]: saved[key] });
  }
}

export function saveDraft(): void {
  write(KEY, JSON.stringify(draft));
}

/** `undefined` for an empty field. */
export function whole(typed: string, what: string): number | undefined {
  if (!/^\s*\d{0,6}\s*$/.test(typed)) throw new Error(`${what} must be a small whole number`);
  return typed.trim() ? Number(typed) : undefined;
}
