import type { ClassMix, Level, LockFace } from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { fill, h, range, set } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import { ClueEditor } from "./clue-editor";
import { draft, whole } from "./draft";
import * as form from "./fields";
import { LockPicker, symbolsField, wheelsField } from "./lock-picker";
import { askToMake, type Maker } from "./maker";
import { makingPanel, showMaking } from "./making";

const lock = form.slot("lock");
const deals = (): boolean => !draft.writesClues;
const isMixed = (): boolean => draft.difficulty === "mixed";

export function classMix(): ClassMix {
  const count = (level: Level): number => {
    if (isMixed()) return whole(draft[level], say("make-sheets", { level })) ?? 0;
    return draft.difficulty === level ? (whole(draft.count, say("make-count")) ?? 1) : 0;
  };
  const counts = { gentle: count("gentle"), easy: count("easy"), medium: count("medium") };
  const { pins, sharing, lock } = draft;
  return { ...counts, hard: count("hard"), pins, class: sharing, lock };
}

function classFold(): HTMLElement {
  const mixes = (isOn: boolean) => form.change({ difficulty: isOn ? "mixed" : "easy" });
  const counts = form.LEVELS.map(([level]) =>
    form.input(say("make-sheets", { level }), form.slot(level), {
      ...form.NUMERIC,
      placeholder: 0,
    }),
  );
  const about = form.note();
  form.watch(() => fill(about, say("make-sharing-note", { sharing: draft.sharing })));
  return form.tucked(
    say("make-class"),
    form.when(() => !isMixed(), form.countField("count")),
    form.when(isMixed, h("div", { class: "mix" }, ...counts)),
    form.tick(say("make-mixed"), { get: isMixed, set: mixes }),
    form.select(say("make-sharing"), form.slot("sharing"), [
      ["same", say("make-sharing-same")],
      ["add", say("make-sharing-add")],
      ["separate", say("make-sharing-separate")],
    ]),
    about,
  );
}

function kindSwitch(kind: string): HTMLElement {
  const label = say("clue-kind", { kind });
  const without = form.within(lock, "without");
  const allow = (isOn: boolean) =>
    without.set([...without.get().filter((other) => other !== kind), ...(isOn ? [] : [kind])]);
  return form.tick(label, { get: () => !without.get().includes(kind), set: allow });
}

export function lockMaker(): Maker {
  const editor = new ClueEditor();
  const switches = BUILT.clueKinds.map((name) => ({ name, box: kindSwitch(name) }));
  const credit = h("a", { href: `../assets/${ASSETS.wordCredit}` }, say("make-words-credit"));
  const ofWords = h(
    "div",
    { class: "stack" },
    wheelsField(lock),
    form.area(say("make-words"), form.within(lock, "words"), { ...form.VERBATIM, rows: 3 }),
    form.note(say("make-words-note"), " ", credit),
  );
  const picker = new LockPicker(lock, {
    // An earlier edition has no clues that suit every lock.
    onChoose: () => Object.assign(draft, { lockEdition: BUILT.lockEdition }),
    onFace({ kind, clueKinds }: LockFace) {
      set(ofWords, { hidden: kind !== "word" });
      for (const { name, box } of switches) set(box, { hidden: !clueKinds.includes(name) });
    },
  });
  const wheels = form.select(say("make-wheels"), form.asText(form.within(lock, "wheels")), [
    ["", say("make-wheels-usual")],
    ...range(BUILT.mostWheels - 1).map((index) => [`${index + 2}`]),
  ]);
  const byHand = (isOn: boolean) => (isOn ? editor.enter() : form.change({ writesClues: false }));
  const pinned = (pins: boolean) => form.change({ pins, layout: pins ? "cards" : "1" });
  const again = form.dealAgain(() => ({ seed: randomSeed(), lockEdition: BUILT.lockEdition }));

  return {
    main: [
      ...picker.parts,
      form.when(
        () => deals() && !isMixed(),
        form.toggle(say("make-difficulty"), form.slot("difficulty"), form.LEVELS),
      ),
      form.when(() => !deals(), ...editor.parts),
    ],
    more: [
      form.when(
        deals,
        form.tucked(
          say("make-own-lock"),
          form.when(() => !draft.lock.code.trim() && !draft.lock.wheelSymbols.trim(), wheels),
          symbolsField(lock),
          ofWords,
        ),
      ),
      form.tucked(
        say("make-clues"),
        form.tick(say("make-by-hand"), { get: () => !deals(), set: byHand }),
        form.when(
          deals,
          form.tick(say("pins-name"), { get: () => draft.pins, set: pinned }),
          form.when(() => draft.pins, form.note(say("pins-make-note"))),
          h(
            "fieldset",
            { class: "ticks" },
            h("legend", { class: "note" }, say("make-kinds")),
            ...switches.map(({ box }) => box),
          ),
          makingPanel,
        ),
      ),
      form.when(deals, classFold()),
    ],
    async make() {
      const { clues: text, seed, lockEdition: edition, lock: padlock, language } = draft;
      if (deals()) return askToMake("dealLocks", { set: classMix(), seed, edition, language });
      // The length moves the seed on, so that an example just taken is not offered again.
      const id = draft.cluesId || null;
      return askToMake("reviewLock", {
        padlock,
        text,
        id,
        language,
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
