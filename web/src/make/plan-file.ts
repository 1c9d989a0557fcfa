// The form as a plan's file, and back.

import type { ClassMix, Plan } from "../../generated/types";
import { download, textOf } from "../shared/device/files";
import { ask } from "../shared/engine/tools";
import { button, h } from "../shared/ui/dom";
import { toastError, toastWithUndo } from "../shared/ui/toast";
import { choiceOfHints, chosenHints, type Draft, draft, OWN_WHEELS } from "./draft";
import { change, LEVELS, row, when } from "./fields";
import { ALPHABETS, classMix } from "./lock-maker";

const MAX_BYTES = 1_000_000;

function planned(): Plan {
  const { title, language, seed, chain } = draft;
  const common = { title, language, seed, hints: chosenHints() };
  return draft.game === "chain"
    ? { ...common, edition: draft.chainEdition, set: null, chain }
    : { ...common, edition: draft.lockEdition, set: classMix(), chain: [] };
}

function ofSet(set: ClassMix): Partial<Draft> {
  const { code, wheels, alphabet, wheelSymbols, words, without } = set.lock;
  const used = LEVELS.map(([level]) => level).filter((level) => set[level] > 0);
  const [only = "easy"] = used;
  const isListed = !!alphabet && ALPHABETS.some(([symbols]) => symbols === alphabet);
  return {
    game: "lock",
    writesClues: false,
    difficulty: used.length > 1 ? "mixed" : only,
    count: used.length > 1 ? draft.count : `${set[only]}`,
    ...Object.fromEntries(LEVELS.map(([level]) => [level, `${set[level] || ""}`])),
    pins: set.pins,
    sharing: set.class,
    code,
    wheels: `${wheels ?? ""}`,
    symbols: wheelSymbols ? OWN_WHEELS : isListed ? alphabet : "",
    ownSymbols: isListed ? draft.ownSymbols : alphabet,
    wheelSymbols,
    words,
    banned: without.join(" "),
  };
}

async function open(file: File): Promise<void> {
  if (file.size > MAX_BYTES) throw new Error(`“${file.name}” is too large to be a plan`);
  const plan = await ask("readPlan", await textOf(file));
  const { title, language, seed, edition, hints, set, chain } = plan;
  const before = { ...draft };
  const own: Partial<Draft> = set
    ? { ...ofSet(set), seed, lockEdition: edition }
    : { game: "chain", chain, chainEdition: edition };
  change({ title, language, ...own, ...choiceOfHints(hints, { ...draft, ...own }) });
  toastWithUndo(`“${file.name}” has replaced the form.`, () => change(before));
}

async function save(): Promise<void> {
  const text = await ask("writePlan", planned());
  const name = draft.title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "picklock-plan";
  download(`data:application/json,${encodeURIComponent(text)}`, `${name}.json`);
}

export function planButtons(): HTMLElement {
  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) open(file).catch(toastError);
    chooser.value = "";
  };
  const hasPlan = () => draft.game === "chain" || (draft.game === "lock" && !draft.writesClues);
  return row(
    button({ class: "chip" }, () => chooser.click(), "Open a plan"),
    when(
      hasPlan,
      button({ class: "chip" }, () => save().catch(toastError), "Save as a plan"),
    ),
    chooser,
  );
}
