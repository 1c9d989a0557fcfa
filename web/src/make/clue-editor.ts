// Clues written by hand, with a true example of each kind a tap away.

import type { Made } from "../../generated/Made";
import { button, h, set } from "../shared/dom";
import { draft } from "./draft";
import { bound, change, row, VERBATIM } from "./fields";

export const KINDS = Object.entries({
  guess: "Guess",
  has: "Contains",
  distinct: "Repeats",
  order: "Order",
  parity: "Odd and even",
  sum: "Sum",
  sum_is: "Prime or square sum",
  neighbours: "Neighbours",
  linear: "Compare digits",
});

export class ClueEditor {
  readonly parts: HTMLElement[];
  private readonly box = h("textarea", { ...VERBATIM, rows: 7 });
  private readonly templates = KINDS.map(([, label]) =>
    h("button", { class: "chip", hidden: true }, `+ ${label}`),
  );
  private readonly undo = button({ class: "chip", disabled: true }, () => this.stepBack(), "Undo");
  /** The text before each tap, which the browser's own undo knows nothing of. */
  private readonly earlier: string[] = [];

  constructor() {
    const clear = () => this.rewrite(`${draft.clues.match(/^Lock:.*/im)?.[0] ?? ""}\n`);
    this.parts = [
      h("p", { class: "note" }, "Tap a kind of clue for a true example, then change it."),
      row(...this.templates, button({ class: "chip" }, clear, "Clear"), this.undo),
      bound("One clue a line", "clues", this.box),
    ];
  }

  /** Gives the buttons that act on the verdict. */
  show({ examples, nextClue, trimmed }: Made): HTMLElement[] {
    for (const [index, template] of this.templates.entries()) {
      const example = examples.find(([kind]) => kind === KINDS[index]?.[0])?.[1];
      set(template, { hidden: !example, title: example });
      template.onclick = () => example && this.add(example);
    }
    const offer = (label: string, act: () => void) => button({ class: "plain" }, act, label);
    return [
      ...(nextClue ? [offer("Add that clue", () => this.add(nextClue))] : []),
      ...(trimmed ? [offer("Drop needless clues", () => this.rewrite(trimmed))] : []),
    ];
  }

  rewrite(clues: string): void {
    this.earlier.push(draft.clues);
    this.undo.disabled = false;
    change({ clues });
  }

  private add(clue: string): void {
    this.rewrite(`${draft.clues.trimEnd()}\n${clue}\n`);
    this.box.scrollTop = this.box.scrollHeight;
  }

  private stepBack(): void {
    change({ clues: this.earlier.pop() ?? draft.clues });
    this.undo.disabled = !this.earlier.length;
  }
}
