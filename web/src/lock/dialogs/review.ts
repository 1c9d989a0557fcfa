import type { LockView, ReviewView, TurnView } from "../../../generated/types";
import { clueRow } from "../../shared/reasoning/clue";
import { withSymbols } from "../../shared/reasoning/symbols";
import { openDialog } from "../../shared/ui/dialog";
import { h } from "../../shared/ui/dom";
import { counted, grouped } from "../../shared/ui/text";

/** A live game, guess by guess. */
export function openReview(lock: LockView, { par, notes, turns }: ReviewView): void {
  const list = h(
    "ol",
    { class: "review" },
    ...turns.map((turn, index) => turnItem(lock, turn, index)),
  );
  list.style.setProperty("--wheels", `${lock.wheels}`);
  openDialog(
    "Review",
    h("h3", {}, par),
    list,
    ...notes.map((note) => h("p", {}, withSymbols(note))),
    h(
      "p",
      { class: "aside" },
      "Skill is how much a try promised, beside the best. Luck is how often it would have left more codes.",
    ),
  );
}

function turnItem(lock: LockView, turn: TurnView, index: number): HTMLElement {
  const [before, after] = turn.codes;
  const codes = after
    ? `${grouped(before)} → ${counted(after, "code")}`
    : `1 of ${grouped(before)}`;
  return h(
    "li",
    {},
    clueRow(lock, { ...turn.clue, brief: "" }, index, "picture"),
    h("b", { class: "codes" }, codes),
    meter("Skill", turn.skill),
    turn.luck !== null && meter("Luck", turn.luck),
    h("p", {}, withSymbols(turn.remark)),
  );
}

function meter(name: string, value: number): HTMLElement {
  const element = h(
    "span",
    { class: `meter ${name.toLowerCase()}` },
    `${name} `,
    h("b", {}, `${value}`),
  );
  element.style.setProperty("--value", `${value}%`);
  return element;
}
