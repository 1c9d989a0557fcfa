// The form as a plan's file, and back.

import type { ClassMix, Plan } from "../../generated/types";
import { download, fileChooser, textOf } from "../shared/device/files";
import { ask } from "../shared/engine/tools";
import { button } from "../shared/ui/dom";
import { toastError, toastWithUndo } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { choiceOfHints, chosenHints, countdown, type Draft, draft } from "./draft";
import { change, LEVELS, note, row, tucked, when } from "./fields";
import { classMix } from "./lock-maker";

const MAX_BYTES = 1_000_000;

function planned(): Plan {
  const { title, language, seed, paper, layout, theme, example, chain, staggered } = draft;
  const chosen = { hints: chosenHints(), minutes: countdown() };
  const common = { title, language, seed, paper, layout, theme, example, ...chosen };
  if (draft.game !== "chain") {
    const noHunt = { chain: [], teams: null, staggered: false };
    return { ...common, ...noHunt, edition: draft.lockEdition, set: classMix() };
  }
  const teams = draft.teams === "1" ? null : Number(draft.teams);
  return { ...common, edition: draft.chainEdition, set: null, chain, teams, staggered };
}

function ofSet(set: ClassMix): Partial<Draft> {
  const used = LEVELS.map(([level]) => level).filter((level) => set[level] > 0);
  const [only = "easy"] = used;
  return {
    game: "lock",
    writesClues: false,
    difficulty: used.length > 1 ? "mixed" : only,
    count: used.length > 1 ? draft.count : `${set[only]}`,
    ...Object.fromEntries(LEVELS.map(([level]) => [level, `${set[level] || ""}`])),
    pins: set.pins,
    sharing: set.class,
    lock: set.lock,
  };
}

function ofChain({ chain, edition, teams, staggered, minutes }: Plan): Partial<Draft> {
  const typed = { teams: `${teams ?? 1}`, minutes: `${minutes ?? ""}` };
  return { game: "chain", chain, chainEdition: edition, staggered, ...typed };
}

async function open(file: File): Promise<void> {
  const { name } = file;
  if (file.size > MAX_BYTES) throw new Error(say("make-plan-too-large", { name }));
  const plan = await ask("readPlan", await textOf(file));
  const { title, language, seed, edition, hints, paper, layout, theme, example, set } = plan;
  const before = { ...draft };
  const own: Partial<Draft> = set ? { ...ofSet(set), seed, lockEdition: edition } : ofChain(plan);
  const common = { title, language, paper, layout, theme, example };
  change({ ...common, ...own, ...choiceOfHints(hints, { ...draft, ...own }) });
  toastWithUndo(say("make-plan-opened", { name }), () => change(before));
}

async function save(): Promise<void> {
  const text = await ask("writePlan", planned());
  const name = draft.title.match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "picklock-plan";
  download(`data:application/json,${encodeURIComponent(text)}`, `${name}.json`);
}

export function planFold(): HTMLElement {
  const chooser = fileChooser((file) => open(file).catch(toastError), ".json,application/json");
  const hasPlan = () => draft.game === "chain" || (draft.game === "lock" && !draft.writesClues);
  const buttons = row(
    button({ class: "chip" }, () => chooser.click(), say("make-open-plan")),
    when(
      hasPlan,
      button({ class: "chip" }, () => save().catch(toastError), say("make-save-plan")),
    ),
    chooser,
  );
  return tucked(say("make-plans"), note(say("make-plans-note")), buttons);
}
