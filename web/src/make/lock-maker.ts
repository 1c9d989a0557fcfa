import type { ClassMix, Level, Padlock } from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { ask } from "../shared/engine/tools";
import { DIGITS, LETTERS } from "../shared/reasoning/alphabets";
import { button, fill, h, range, set } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import { ClueEditor } from "./clue-editor";
import { draft, NO_PADLOCK, OWN_WHEELS, whole } from "./draft";
import * as form from "./fields";
import { askToMake, type Maker } from "./maker";
import { makingPanel, showMaking } from "./making";
import { wheelsField, wordsField } from "./word-lock";

export const ALPHABETS = [
  [DIGITS, "Digits 0–9"],
  ["123456", "Digits 1–6"],
  [LETTERS, "Letters A–Z"],
  [OWN_WHEELS, "Word lock"],
  ["ABCDEF", "Letters A–F"],
  ["↑→↓←", "Arrows"],
  ["", "My own"],
];
const SHARINGS = [
  ["same", "One code, different clues"],
  ["add", "A code each, and a sum to do"],
  ["separate", "Unrelated puzzles"],
];
const SHARING_NOTES: Record<string, string> = {
  same: "For teams racing to one padlock.",
  add: "Each sheet says what to add to its code to get yours, so a shouted answer spoils nothing.",
  separate: "Each has a random code, and your own is not used.",
};

/** Without spaces, or the selector that a keyboard puts after an emoji. */
const bare = (typed: string): string => typed.replace(/\s|\ufe0f/g, "");
const hasOwnWheels = (): boolean => draft.symbols === OWN_WHEELS;
const alphabet = (): string => (hasOwnWheels() ? LETTERS : draft.symbols || bare(draft.ownSymbols));
const hasWords = (): boolean => /\p{L}/u.test(alphabet() || draft.code + draft.words);

const banned = (): string[] => draft.banned.split(" ").filter(Boolean);

function padlock(): Padlock {
  const wheelSymbols = hasOwnWheels() ? draft.wheelSymbols : "";
  const words = hasWords() ? draft.words : "";
  const isSized = [draft.code, wheelSymbols].some((typed) => typed.trim());
  const wheels = isSized ? null : whole(draft.wheels, "the number of wheels");
  const { code } = draft;
  const isWordLock = hasOwnWheels();
  return { code, wheels, alphabet: alphabet(), wheelSymbols, words, without: banned(), isWordLock };
}

/** Moves the form to the lock that its code calls for, unless the host has typed their own symbols. */
async function followCode(code: string): Promise<void> {
  const wheelSymbols = hasOwnWheels() ? draft.wheelSymbols : "";
  const typed = { ...NO_PADLOCK, code, alphabet: alphabet(), wheelSymbols };
  const lock = draft.symbols && (await ask("lockForCode", typed));
  if (lock && draft.code === code) form.change({ symbols: lock === "word" ? OWN_WHEELS : DIGITS });
}

export function classMix(): ClassMix {
  const { difficulty } = draft;
  const count = (level: Level): number => {
    if (difficulty === "mixed") return whole(draft[level], `the number of ${level} locks`) ?? 0;
    return difficulty === level ? (whole(draft.count, "the number of puzzles") ?? 1) : 0;
  };
  const [gentle, easy, medium, hard] = [
    count("gentle"),
    count("easy"),
    count("medium"),
    count("hard"),
  ];
  return { gentle, easy, medium, hard, pins: draft.pins, class: draft.sharing, lock: padlock() };
}

function codeField(): HTMLElement[] {
  const box = h("input", { ...form.VERBATIM, id: "code", placeholder: "random" });
  const field = form.bound("Your padlock's code", "code", box);
  box.oninput = () => {
    // It is asked first, so that no deal for the wrong lock is answered before it.
    followCode(box.value).catch(() => {});
    form.change({ code: box.value });
  };
  const keys = form.row();
  const symbols = form.select("Symbols", "symbols", ALPHABETS);
  let keyed: string | undefined;
  form.watch(() => {
    // Clues written by hand name their own lock.
    symbols.hidden = draft.writesClues;
    if (keyed === alphabet()) return;
    keyed = alphabet();
    const key = (symbol: string) =>
      button(
        { class: "chip", "data-repeats": true },
        () => form.change({ code: draft.code + symbol }),
        symbol,
      );
    set(box, { inputmode: /^\d*$/.test(keyed) && "numeric" });
    // Only for symbols that a keyboard lacks.
    keys.hidden = /^[ -~]*$/.test(keyed);
    fill(keys, ...[...keyed].slice(0, BUILT.mostSymbols).map(key));
  });
  return [form.row(field, symbols), keys];
}

function kindSwitches(): HTMLElement {
  const each = BUILT.clueKinds.map(({ name: kind, label }) => {
    const box = h("input", { type: "checkbox" });
    form.watch(() => {
      box.checked = !banned().includes(kind);
    });
    box.onchange = () => {
      const others = banned().filter((other) => other !== kind);
      form.change({ banned: [...others, box.checked ? "" : kind].join(" ").trim() });
    };
    return h("label", { class: "chip" }, box, label);
  });
  const legend = h("legend", { class: "note" }, "Kinds of clue. Those on numbers need digits.");
  return h("fieldset", { class: "row" }, legend, ...each);
}

export function lockMaker(): Maker {
  const editor = new ClueEditor();
  const deals = () => !draft.writesClues;
  const chooseMode = (writesClues: boolean): void =>
    writesClues ? editor.enter() : form.change({ writesClues });

  const sharingNote = h("p", { class: "note" });
  const wheels = form.select("Wheels", "wheels", [
    ["", "As my words"],
    ...range(BUILT.mostWheels - 1).map((index) => [`${index + 2}`]),
  ]);
  form.watch(() => {
    fill(sharingNote, SHARING_NOTES[draft.sharing]);
    set(wheels, { hidden: !!draft.code.trim() || (hasOwnWheels() && !!draft.wheelSymbols.trim()) });
  });
  const again = form.dealAgain(() => ({ seed: randomSeed(), lockEdition: BUILT.lockEdition }));

  return {
    main: [
      ...codeField(),
      form.when(
        () => deals() && !draft.symbols,
        form.input("The symbols on each wheel, in order", "ownSymbols", form.VERBATIM),
      ),
      wheelsField(),
      form.toggle(
        "Clues",
        "writesClues",
        [
          [false, "Dealt for me"],
          [true, "Edit by hand"],
        ],
        chooseMode,
      ),
      form.when(
        deals,
        form.toggle(
          say("pins-how-played"),
          "pins",
          [
            [false, say("pins-classic")],
            [true, say("pins-name")],
          ],
          (pins) => form.change({ pins, layout: pins ? "cards" : "1" }),
        ),
        form.when(() => draft.pins, h("p", { class: "note" }, say("pins-make-note"))),
        form.toggle("Difficulty", "difficulty", [...form.LEVELS, ["mixed", "Mixed"]]),
        form.when(
          () => draft.difficulty === "mixed",
          h(
            "div",
            { class: "mix" },
            ...form.LEVELS.map(([level, label]) =>
              form.input(`${label} sheets`, level, { ...form.NUMERIC, placeholder: "0" }),
            ),
          ),
        ),
      ),
      form.when(() => !deals(), ...editor.parts),
    ],
    more: [
      form.when(
        deals,
        form.tucked(
          "A set for a class",
          form.when(() => draft.difficulty !== "mixed", form.countField("count")),
          form.select("Their codes", "sharing", SHARINGS),
          sharingNote,
        ),
        form.when(hasWords, wordsField()),
        form.tucked("Wheels and kinds of clue", wheels, kindSwitches()),
        makingPanel,
      ),
    ],
    async make() {
      const { clues: text, seed, lockEdition: edition } = draft;
      if (deals()) return askToMake("dealLocks", { set: classMix(), seed, edition });
      // The length moves the seed on, so that an example just taken is not offered again.
      const id = draft.cluesId || null;
      return askToMake("reviewLock", {
        padlock: padlock(),
        text,
        id,
        seed: (seed + text.length) >>> 0,
      });
    },
    show(made) {
      if (!deals()) return editor.show(made);
      editor.offer(made.dealtClues);
      showMaking(made.making);
      return [again];
    },
  };
}
