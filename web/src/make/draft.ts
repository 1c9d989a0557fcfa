// All that the host has chosen or typed. It outlasts a reload, and every tab shows the same.

import { FORM } from "../../generated/keys";
import type {
  ChainStep,
  CodeSharing,
  Key,
  Layout,
  Level,
  LockKind,
  Padlock,
  Paper,
  Theme,
} from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { readFields, readJson, write } from "../shared/device/storage";
import { DIGITS } from "../shared/reasoning/alphabets";
import { language } from "../shared/words/language";
import { say } from "../shared/words/say";

const NO_PADLOCK: Padlock = {
  kind: null,
  code: "",
  wheels: null,
  alphabet: "",
  wheelSymbols: "",
  words: "",
  without: [],
};

export function newStep(kind: LockKind | null): ChainStep {
  return {
    story: "",
    lock: { ...NO_PADLOCK, kind },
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
  language: language(),

  /** `seed` and `count` are for locks. Boards have their own. */
  seed: randomSeed(),
  lockEdition: BUILT.lockEdition,
  count: "1",
  lock: { ...NO_PADLOCK, kind: "number" } as Padlock,
  difficulty: "easy" as Level | "mixed",
  pins: false,
  /** How many of each a mixed set has. */
  gentle: "8",
  easy: "16",
  medium: "",
  hard: "6",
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

  chain: [newStep("number"), newStep("directional"), newStep("colour"), newStep("word")],
  teams: "1",
  staggered: false,
  minutes: "",
  chainEdition: BUILT.lockEdition,

  paper: (/-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4") as Paper,
  layout: "1" as Layout,
  theme: "plain" as Theme,
  example: false,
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
    theme: ["plain", "chest", "tomb", "lighthouse", "vault"],
  });
  const steps = Array.isArray(saved.chain) ? saved.chain : draft.chain;
  const chain = steps.map((step) => ({
    ...newStep(null),
    ...step,
    lock: { ...NO_PADLOCK, ...step?.lock },
  }));
  const lock = { ...NO_PADLOCK, ...(lockOfEarlierForm() ?? saved.lock) };
  Object.assign(draft, saved, { chain, lock }, fromFirstRelease(saved));
}

/** Earlier releases kept the padlock as a field for each control. */
function lockOfEarlierForm(): Padlock | null {
  if (!("symbols" in Object(readJson(FORM)))) return null;
  const blank = { code: "", wheels: "4", ownSymbols: "", wheelSymbols: "", words: "", banned: "" };
  const form = readFields(FORM, { ...blank, symbols: DIGITS });
  const kinds: Record<string, LockKind> = { [DIGITS]: "number", "own wheels": "word" };
  const kind = kinds[form.symbols] ?? null;
  const alphabet = kind ? "" : form.symbols || form.ownSymbols;
  const wheelSymbols = kind === "word" ? form.wheelSymbols : "";
  const hasWords = kind === "word" || (!kind && (!alphabet || /\p{L}/u.test(alphabet)));
  const words = hasWords ? form.words : "";
  return {
    kind,
    code: form.code,
    wheels: (form.code + wheelSymbols).trim() ? null : Number(form.wheels) || (words ? null : 3),
    alphabet,
    wheelSymbols,
    words,
    without: form.banned.split(" ").filter(Boolean),
  };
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

export function realCodes({ game, lock, chain }: Draft): string {
  const codes = { lock: [lock.code], breach: [], chain: chain.map((step) => step.lock.code) };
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

/** Reads a whole number, or `null` from an empty field. `field` is its label, for the error. */
export function whole(typed: string, field: string): number | null {
  if (!/^\s*\d{0,6}\s*$/.test(typed)) throw new Error(say("make-not-whole", { field }));
  return typed.trim() ? Number(typed) : null;
}

/** A hunt's time limit, in minutes. */
export function countdown(): number | null {
  return draft.game === "chain" ? whole(draft.minutes, say("make-minutes")) : null;
}
