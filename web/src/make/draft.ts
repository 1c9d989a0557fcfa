// All that the host has chosen or typed. It outlasts a reload, and every tab shows the same.

import { FORM } from "../../generated/keys";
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

/** In place of an alphabet, for a word lock. No alphabet has a space. */
export const OWN_WHEELS = "own wheels";
export const NO_PADLOCK: Padlock = {
  code: "",
  wheels: null,
  alphabet: "",
  wheelSymbols: "",
  words: "",
  without: [],
  isWordLock: false,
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
  pins: false,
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
  /** Empty until the host chooses. See `chosenHints`. */
  hintsChoice: "" as "" | "on" | "off",
  /** The real codes that there were when the host chose. */
  hintsChosenFor: "",
  qr: true,
  shared: "1",
};

export type Draft = typeof draft;

const BLANK: Draft = structuredClone(draft);

export function loadDraft(): void {
  const saved = readFields(FORM, draft, {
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
  const stored: Record<string, unknown> = Object(readJson(FORM));
  if (!("seed" in stored) || "boardSeed" in stored) return {};
  const hintsChoice = stored.hints === false ? "off" : "";
  return { boardSeed: seed, boardCount: count, lockEdition: 1, boardEdition: 1, hintsChoice };
}

/** Swaps the whole form for one that was stored as this JSON. */
export function replaceDraft(stored: string): void {
  Object.assign(draft, structuredClone(BLANK));
  write(FORM, stored);
  loadDraft();
  saveDraft();
}

export function saveDraft(): void {
  write(FORM, JSON.stringify(draft));
}

export function realCodes({ game, code, chain }: Draft): string {
  const codes = { lock: [code], breach: [], chain: chain.map((step) => step.lock.code) };
  return codes[game]
    .map((typed) => typed.trim())
    .filter(Boolean)
    .join(" ");
}

/** The host's choice of hints, for the form as it is. `null` if there is none. */
export function chosenHints(): boolean | null {
  if (draft.hintsChoice === "off") return false;
  // The game's solution would give away a real padlock, so a yes holds only for the codes it was for.
  return (draft.hintsChoice === "on" && draft.hintsChosenFor === realCodes(draft)) || null;
}

export function choiceOfHints(isOn: boolean | null, form = draft): Partial<Draft> {
  const hintsChoice = isOn === null ? "" : isOn ? "on" : "off";
  return { hintsChoice, hintsChosenFor: realCodes(form) };
}

/** `null` for an empty field. */
export function whole(typed: string, what: string): number | null {
  if (!/^\s*\d{0,6}\s*$/.test(typed)) throw new Error(`${what} must be a small whole number`);
  return typed.trim() ? Number(typed) : null;
}
