import type { LockView, ReviewView, TurnView } from "../../../generated/types";
import { clueRow } from "../../shared/reasoning/clue";
import { withSymbols } from "../../shared/reasoning/symbols";
import { openDialog } from "../../shared/ui/dialog";
import { h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";

/** A live game, guess by guess. */
export function openReview(lock: LockView, { par, notes, turns }: ReviewView): void {
  const list = h(
    "ol",
    { class: "review stack" },
    ...turns.map((turn, index) => turnItem(lock, turn, index)),
  );
  list.style.setProperty("--wheels", `${lock.wheels}`);
  openDialog(
    say("review-title"),
    h("h3", {}, par),
    list,
    ...notes.map((note) => h("p", {}, withSymbols(note))),
    h("p", { class: "note" }, say("review-key")),
  );
}

function turnItem(lock: LockView, turn: TurnView, index: number): HTMLElement {
  const [before, after] = turn.codes;
  return h(
    "li",
    { class: "box" },
    clueRow({ ...lock, firstNumber: 1 }, { ...turn.clue, brief: "" }, index, "picture"),
    h("b", { class: "codes" }, say("review-narrowed", { before, after })),
    meter("skill", say("review-skill"), turn.skill),
    turn.luck !== null && meter("luck", say("review-luck"), turn.luck),
    h("p", {}, withSymbols(turn.remark)),
  );
}

function meter(kind: string, name: string, value: number): HTMLElement {
  const element = h("span", { class: `meter ${kind}` }, `${name} `, h("b", {}, `${value}`));
  element.style.setProperty("--value", `${value}%`);
  return element;
}
