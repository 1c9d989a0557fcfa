// Whether the puzzle is fit to hand out, and what could be done about it.

import { withSymbols } from "../shared/reasoning/symbols";
import { fill, h, set } from "../shared/ui/dom";

const words = h("div", { role: "status" });
const offers = h("div", { class: "row" });
export const verdict = h("div", { id: "verdict", tabindex: -1 }, words, offers);

let said = "";

export function tell(isGood: boolean, lines: string[], buttons: HTMLElement[]): void {
  const [headline = "", ...notes] = lines;
  set(verdict, { "data-good": isGood });
  // A screen reader would repeat the same words at every letter of a title.
  if (said !== lines.join("\n"))
    fill(words, h("strong", {}, withSymbols(headline)), ...notes.map((note) => h("p", {}, note)));
  said = lines.join("\n");
  if (buttons[0] && buttons[0] === offers.firstChild) return;
  if (offers.contains(document.activeElement)) verdict.focus();
  fill(offers, ...buttons);
}
