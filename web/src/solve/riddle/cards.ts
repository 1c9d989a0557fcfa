import type { LockView } from "../../../generated/LockView";
import type { RiddleView } from "../../../generated/RiddleView";
import { clueRow } from "../../lock/stage/clue";
import { h, set } from "../../shared/dom";

/** The game's row for a clue, as a button that corrects it. */
export function clueCard(riddle: RiddleView, index: number, onClick: () => void): HTMLElement {
  const lock: LockView = { ...riddle, difficulty: "" };
  const clue = riddle.clues[index];
  const row = clue ? clueRow(lock, clue, index) : h("button");
  const label = h("span", { class: "unseen" }, row.ariaLabel);
  for (const part of row.children) part.ariaHidden = "true";
  row.append(label);
  set(row, { role: null, "aria-checked": null, "aria-label": null, title: "Correct this clue" });
  row.onclick = onClick;
  return h("li", {}, row);
}

/** Marks the cards of these clues, and no others. */
export function light(list: HTMLElement, clues: number[]): void {
  for (const [index, card] of [...list.children].entries()) {
    card.classList.toggle("lit", clues.includes(index));
  }
}
