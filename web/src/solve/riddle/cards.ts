import type { ClueView, LockView } from "../../../generated/types";
import { clueRow } from "../../shared/reasoning/clue";
import { h, range, set } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";

/** The game's row for a clue, as a button that corrects it if there is a way to. */
export function clueCard(
  lock: LockView,
  { index, number }: { index: number; number: number },
  correct: (() => void) | null,
): HTMLElement | undefined {
  const clue = lock.clues[index];
  if (!clue || !correct) return clue && clueRow(lock, clue, number - 1, "picture");
  const row = clueRow(lock, clue, number - 1);
  const label = h("span", { class: "unseen" }, row.ariaLabel);
  for (const part of row.children) part.ariaHidden = "true";
  row.append(label);
  set(row, { role: null, "aria-checked": null, "aria-label": null, title: say("riddle-correct") });
  row.onclick = correct;
  return row;
}

/** Marks the cards of these clues, and no others. */
export function light(list: HTMLElement, clues: number[]): void {
  for (const card of list.querySelectorAll<HTMLElement>("[data-clue]"))
    card.classList.toggle("lit", clues.includes(Number(card.dataset.clue)));
}

/** A verdict's pegs and words, for a button. */
export function verdictParts({ bulls, cows, brief }: ClueView): (Node | string)[] {
  const peg = (place: number) => h("i", { class: `peg ${place < bulls ? "bull" : "cow"}` });
  const pegs = bulls + cows ? range(bulls + cows).map(peg) : [h("i", { class: "peg" })];
  return [h("span", {}, ...pegs), brief];
}
