// All that the host has chosen or typed. It outlasts a reload, and every tab shows the same.

import type {
  ChainStep,
  CodeSharing,
  Key,
  Layout,
  Level,
  Padlock,
  Paper,
} from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { readFields, readJson, write } from "../shared/device/storage";
import { DIGITS } from "../shared/reasoning/alphabets";

const KEY = "make";

/** In place of an alphabet, for a word lock. No alphabet has a space. */
export const OWN_WHEELS = "own wheels";
export const NO_PADLOCK: Padlock = {
  code: "",
  wheels: null,
  alphabet: "",
  wheelSymbols: "",
  words: "",
  without: [],
};

export function newStep(): ChainStep {
  return {
    story: "",
    lock: NO_PADLOCK,
    difficulty: "easy",
    tier: null,
    id: "",
    message: "",
    seed: randomSeed(),
  };
}

/** Numbers from fields stay as they were typed, until `whole` reads them. */
export const draft = {
  game: "lock" as "lock" | "breach" | "chain",
  title: "",
  language: "en",

  /** The padlock's, like `count`. */
  seed: randomSeed(),
  lockEdition: BUILT.lockEdition,
  count: "1",
  code: "",
  difficulty: "easy" as Level | "mixed",
  /** How many of each a mixed set has. */
  gentle: "8",
  easy: "16",
  medium: "",
  hard: "6",
  /** Empty for what the code or the words say. */
  wheels: "4",
  /** Empty for `ownSymbols`. */
  symbols: DIGITS,
  ownSymbols: "",
  wheelSymbols: "",
  words: "",
  /** The kinds of clue that are switched off, with spaces between. */
  banned: "",
  sharing: "same" as CodeSharing,
  writesClues: false,
  clues: "",
  /** The puzzle that `clues` shows. It is empty once the host has typed in them. */
  cluesId: "",
  /** What the editor last started from. While it is unchanged, a new deal may replace it. */
  dealtClues: "",

  boardSeed: randomSeed(),
  boardEdition: BUILT.boardEdition,
  boardCount: "1",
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

  chain: [newStep(), newStep(), newStep()],
  chainEdition: BUILT.lockEdition,

  paper: (/-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4") as Paper,
  layout: "1" as Layout,
  key: "hints" as Key,
  /** Empty until the host chooses. See `allowsHints`. */
  hintsChoice: "" as "" | "on" | "off",
  qr: true,
  shared: "1",
};

export type Draft = typeof draft;

export function loadDraft(): void {
  const saved = readFields(KEY, draft, {
    game: ["lock", "breach", "chain"],
    difficulty: ["gentle", "easy", "medium", "hard", "mixed"],
    sharing: ["same", "add", "separate"],
    paper: ["a4", "letter"],
    layout: ["1", "2", "4", "cards"],
    key: ["hints", "worked", "answers", "none"],
    hintsChoice: ["", "on", "off"],
  });
  const steps = Array.isArray(saved.chain) ? saved.chain : draft.chain;
  const chain = steps.map((step) => ({
    ...newStep(),
    ...step,
    lock: { ...NO_PADLOCK, ...step?.lock },
  }));
  Object.assign(draft, saved, { chain }, fromFirstRelease(saved));
}

/** The first release kept one seed and one count for both games, and knew no editions. */
function fromFirstRelease({ seed, count }: Draft): Partial<Draft> {
  const stored: Record<string, unknown> = Object(readJson(KEY));
  if (!("seed" in stored) || "boardSeed" in stored) return {};
  const hintsChoice = stored.hints === false ? "off" : "";
  return { boardSeed: seed, boardCount: count, lockEdition: 1, boardEdition: 1, hintsChoice };
}

export function saveDraft(): void {
  write(KEY, JSON.stringify(draft));
}

/** The game's solution would give away the code of a real padlock, so there it must be asked for. */
export function allowsHints(): boolean {
  const codes = { lock: [draft.code], breach: [], chain: draft.chain.map((it) => it.lock.code) };
  const hasRealCode = codes[draft.game].some((code) => code.trim());
  return draft.hintsChoice ? draft.hintsChoice === "on" : !hasRealCode;
}

/** `null` for an empty field. */
export function whole(typed: string, what: string): number | null {
  if (!/^\s*\d{0,6}\s*$/.test(typed)) throw new Error(`${what} must be a small whole number`);
  return typed.trim() ? Number(typed) : null;
}
