import type { Frame, LockView } from "../../../generated/types";
import { fill, h } from "../ui/dom";
import { say } from "../words/say";
import type { CardEvents } from "./card";
import { clueRow } from "./clue";
import { NotesGrid } from "./notes";
import { type Canvas, paint } from "./paint";
import { Walker } from "./walker";

/** Clues to look at, on which a solution can then be walked through. For use away from the game. */
export class Board {
  readonly element: HTMLElement;
  private readonly canvas: Canvas;
  private readonly rest = h("div", { class: "stack" });

  constructor(lock: LockView) {
    const clues = lock.clues.map((clue, index) => clueRow(lock, clue, index, "picture"));
    this.canvas = { lock, clues, grid: new NotesGrid(lock) };
    // Each frame says in words what it marks.
    this.canvas.grid.element.ariaHidden = "true";
    this.element = h(
      "div",
      { class: "reasoning stack" },
      h("div", { class: "rows stack" }, ...clues),
      this.rest,
    );
    this.element.style.setProperty("--wheels", `${lock.wheels}`);
    this.element.style.setProperty("--count", `${clues.length}`);
    this.element.style.setProperty("--lines", `${this.canvas.grid.lines}`);
  }

  walk(steps: Frame[][], teach?: CardEvents["teach"]): void {
    const walker: Walker = new Walker(steps, {
      teach,
      turned: (frame) => paint(this.canvas, frame.notes ?? [], frame),
      end: { offer: say("walk-again"), take: () => walker.goToStep(0) },
    });
    fill(this.rest, this.canvas.grid.element, walker.card.element);
    walker.goToStep(0);
    walker.card.focus();
    this.element.scrollIntoView({ block: "nearest" });
  }
}
