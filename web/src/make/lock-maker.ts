import { button, fill, h, set } from "../shared/dom";
import { ClueEditor, KINDS } from "./clue-editor";
import { DIGITS, draft, whole } from "./draft";
import * as form from "./fields";
import type { Maker } from "./maker";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ALPHABETS = [
  [DIGITS, "Digits 0–9"],
  ["123456", "Digits 1–6"],
  [LETTERS, "Letters A–Z"],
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
  separate: "Each has a random code.",
};

/** Without spaces, or the selector that a keyboard puts after an emoji. */
const bare = (typed: string): string => typed.replace(/\s|\ufe0f/g, "");
const alphabet = (): string => draft.symbols || bare(draft.ownSymbols);
const suits = (code: string, symbols: string): boolean =>
  [...code].every((symbol) => symbols.includes(symbol));

function code(): string {
  const typed = bare(draft.code);
  return suits(typed, alphabet()) ? typed : typed.toUpperCase();
}

function codeField(): HTMLElement[] {
  const box = h("input", { ...form.VERBATIM, id: "code", placeholder: "random" });
  const field = form.bound("Your padlock's code", "code", box);
  box.oninput = () => {
    // A word typed over a lock of digits is a word lock, and the other way round.
    const typed = bare(box.value).toUpperCase();
    const isSettled = !draft.symbols || suits(typed, draft.symbols);
    const found = [DIGITS, LETTERS].find((symbols) => !isSettled && suits(typed, symbols));
    form.change({ code: box.value, symbols: found ?? draft.symbols });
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
      button({ class: "chip" }, () => form.change({ code: draft.code + symbol }), symbol);
    set(box, { inputmode: suits(keyed, DIGITS) && "numeric" });
    // Only for symbols that a keyboard lacks.
    keys.hidden = /^[ -~]*$/.test(keyed);
    fill(keys, ...[...keyed].slice(0, 36).map(key));
  });
  return [form.row(field, symbols), keys];
}

function kindSwitches(): HTMLElement {
  const each = KINDS.map(([kind, label]) => {
    const box = h("input", { type: "checkbox", checked: !draft.banned.split(" ").includes(kind) });
    box.onchange = () => {
      const others = draft.banned.split(" ").filter((other) => other !== kind);
      form.change({ banned: [...others, box.checked ? "" : kind].join(" ").trim() });
    };
    return h("label", { class: "chip" }, box, label);
  });
  const legend = h("legend", { class: "note" }, "Kinds of clue. The last five need digits.");
  return h("fieldset", { class: "row" }, legend, ...each);
}

export function lockMaker(): Maker {
  const editor = new ClueEditor();
  const deals = () => !draft.writesClues;
  let dealt = "";
  const chooseMode = (writesClues: boolean): void => {
    if (writesClues && dealt && dealt !== draft.dealtClues) {
      // Clues that were edited stay an Undo away.
      draft.dealtClues = dealt;
      if (draft.clues) editor.rewrite(dealt);
      else draft.clues = dealt;
    }
    form.change({ writesClues });
  };

  const sharingNote = h("p", { class: "note" });
  const wheels = form.select(
    "Wheels",
    "wheels",
    [..."2345678"].map((count) => [count]),
  );
  form.watch(() => {
    fill(sharingNote, SHARING_NOTES[draft.sharing]);
    set(wheels, { hidden: !!code() });
  });
  const again = form.dealAgain();

  return {
    main: [
      ...codeField(),
      form.when(
        () => deals() && !draft.symbols,
        form.input("The symbols on each wheel, in order", "ownSymbols", form.VERBATIM),
      ),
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
        form.toggle("Difficulty", "difficulty", [
          ["gentle", "Gentle"],
          ["easy", "Easy"],
          ["medium", "Medium"],
          ["hard", "Hard"],
        ]),
      ),
      form.when(() => !deals(), ...editor.parts),
    ],
    more: [
      form.when(
        deals,
        form.tucked(
          "A set for a class",
          form.countField(),
          form.select("Their codes", "sharing", SHARINGS),
          sharingNote,
        ),
        form.tucked("Wheels and kinds of clue", wheels, kindSwitches()),
      ),
    ],
    request() {
      const { clues, seed, difficulty, sharing, banned } = draft;
      // The length moves the seed on, so that an example just taken is not offered again.
      if (!deals()) return ["reviewLock", clues, code(), (seed + clues.length) >>> 0];
      const count = whole(draft.count, "the number of puzzles") ?? 1;
      const length = [...code()].length;
      if (length === 1) throw new Error("go on: a code has 2 to 8 symbols");
      const kinds = KINDS.map(([kind]) => kind).filter((kind) => !banned.split(" ").includes(kind));
      return [
        "dealLocks",
        length || Number(draft.wheels),
        alphabet(),
        count > 1 && sharing === "separate" ? "" : code(),
        difficulty,
        kinds.join(" "),
        count,
        count > 1 ? sharing : "separate",
        seed,
      ];
    },
    show(made) {
      if (!deals()) return editor.show(made);
      dealt = made.draft;
      return [again];
    },
  };
}
