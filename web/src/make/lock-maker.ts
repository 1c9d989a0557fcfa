import { randomSeed } from "../shared/device/random";
import { button, fill, h, set } from "../shared/ui/dom";
import { ClueEditor } from "./clue-editor";
import { DIGITS, draft, whole } from "./draft";
import * as form from "./fields";
import { askToMake, type Maker } from "./maker";
import { makingPanel, showMaking } from "./making";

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
  separate: "Each has a random code, and your own is not used.",
};

/** Without spaces, or the selector that a keyboard puts after an emoji. */
const bare = (typed: string): string => typed.replace(/\s|\ufe0f/g, "");
const alphabet = (): string => draft.symbols || bare(draft.ownSymbols);
const suits = (code: string, symbols: string): boolean =>
  [...code].every((symbol) => symbols.includes(symbol));

const banned = (): string[] => draft.banned.split(" ").filter(Boolean);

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
      button(
        { class: "chip", "data-repeats": true },
        () => form.change({ code: draft.code + symbol }),
        symbol,
      );
    set(box, { inputmode: suits(keyed, DIGITS) && "numeric" });
    // Only for symbols that a keyboard lacks.
    keys.hidden = /^[ -~]*$/.test(keyed);
    fill(keys, ...[...keyed].slice(0, 36).map(key));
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
  const legend = h("legend", { class: "note" }, "Kinds of clue. The last five need digits.");
  return h("fieldset", { class: "row" }, legend, ...each);
}

export function lockMaker(): Maker {
  const editor = new ClueEditor();
  const deals = () => !draft.writesClues;
  const chooseMode = (writesClues: boolean): void =>
    writesClues ? editor.enter() : form.change({ writesClues });

  const sharingNote = h("p", { class: "note" });
  const wheels = form.select(
    "Wheels",
    "wheels",
    [..."2345678"].map((count) => [count]),
  );
  form.watch(() => {
    fill(sharingNote, SHARING_NOTES[draft.sharing]);
    set(wheels, { hidden: !!draft.code.trim() });
  });
  const again = form.dealAgain(() => ({ seed: randomSeed(), lockEdition: BUILT.lockEdition }));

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
          form.countField("count"),
          form.select("Their codes", "sharing", SHARINGS),
          sharingNote,
        ),
        form.tucked("Wheels and kinds of clue", wheels, kindSwitches()),
        makingPanel,
      ),
    ],
    async make() {
      const { code, clues: text, seed, difficulty, sharing, lockEdition: edition } = draft;
      const padlock = { wheels: Number(draft.wheels), alphabet: alphabet(), code };
      if (deals()) {
        const count = whole(draft.count, "the number of puzzles") ?? 1;
        const level = difficulty === "gentle" ? null : difficulty;
        const order = { padlock, difficulty: level, banned: banned(), count, sharing };
        return askToMake("dealLocks", { ...order, seed, edition });
      }
      // The length moves the seed on, so that an example just taken is not offered again.
      const id = draft.cluesId || null;
      return askToMake("reviewLock", { padlock, text, id, seed: (seed + text.length) >>> 0 });
    },
    show(made) {
      if (!deals()) return editor.show(made);
      editor.offer(made.dealtClues);
      showMaking(made.making);
      return [again];
    },
  };
}
