import type { LockView, NotesView } from "../../../generated/types";
import { h, range, set } from "../ui/dom";
import { say } from "../words/say";
import { symbolsOn, tile } from "./clue";

/** A longer alphabet wraps, so that a phone never has to scroll it sideways. */
const MAX_COLUMNS = 13;

/** A grid of marks: one row for the code as a whole, then one for each wheel. */
export class NotesGrid {
  readonly element: HTMLElement;
  /** For each row, the symbol of each cell. */
  readonly symbols: number[][];
  readonly cells: HTMLElement[][];
  /** How many lines of cells it has, with those that wrap. */
  readonly lines: number;

  constructor(private readonly lock: LockView) {
    const { alphabet, wheels } = lock;
    this.symbols = [range(alphabet.length), ...range(wheels).map((it) => symbolsOn(lock, it))];
    this.cells = this.symbols.map((row) => row.map((symbol) => tile(alphabet[symbol])));
    const wraps = this.cells.map((cells) => Math.ceil(cells.length / MAX_COLUMNS));
    this.lines = wraps.reduce((sum, lines) => sum + lines);
    const rows = this.cells.map((cells, row) => {
      const heading = h(
        "div",
        { role: "rowheader" },
        row ? say("pins-lever", { kind: "at", wheel: row }) : say("grid-code"),
      );
      const element = h("div", { role: "row" }, heading, ...cells);
      element.style.setProperty("--columns", `${Math.ceil(cells.length / (wraps[row] ?? 1))}`);
      element.style.setProperty("--wraps", `${wraps[row]}`);
      return element;
    });
    const attributes = { class: "notes box", role: "grid", "aria-label": say("legend-notes") };
    this.element = h("div", { ...attributes, "data-wraps": (wraps[1] ?? 1) > 1 }, ...rows);
  }

  draw(notes: NotesView, lightOf: (row: number, symbol: number) => string | undefined): void {
    for (const [row, cells] of this.cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const symbol = this.symbols[row]?.[column] ?? 0;
        const { mark, isPencil, isPinned } = notes[row]?.[symbol] ?? { mark: "blank" };
        const note = row ? say("grid-on-wheel", { mark }) : say("grid-overall", { mark });
        const says = isPencil ? say("grid-in-pencil", { note }) : note;
        set(cell, {
          "data-mark": mark,
          "data-here": row > 0 && mark,
          "data-pencil": isPencil && "mark here",
          "data-pinned": isPinned && "mark here",
          "aria-disabled": isPinned && "true",
          "data-lit": lightOf(row, symbol),
          "aria-label": `${this.lock.alphabet[symbol]}: ${says}`,
        });
      }
    }
  }
}
