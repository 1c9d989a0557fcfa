import type { LockView, Mark, NotesView } from "../../../generated/types";
import { h, range, set } from "../ui/dom";
import { symbolsOn } from "./clue";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const OVERALL: Record<Mark, string> = { blank: "no note", out: "out", in: "in the code" };
const ON_WHEEL: Record<Mark, string> = { blank: "no note", out: "not here", in: "here" };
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
    this.cells = this.symbols.map((row) =>
      row.map((it) => h("div", { class: "tile", "data-symbol": alphabet[it] }, alphabet[it])),
    );
    const wraps = this.cells.map((cells) => Math.ceil(cells.length / MAX_COLUMNS));
    this.lines = wraps.reduce((sum, lines) => sum + lines);
    const rows = this.cells.map((cells, row) => {
      const heading = h("div", { role: "rowheader" }, PLACES[row - 1] ?? "Code");
      const element = h("div", { role: "row" }, heading, ...cells);
      element.style.setProperty("--columns", `${Math.ceil(cells.length / (wraps[row] ?? 1))}`);
      element.style.setProperty("--wraps", `${wraps[row]}`);
      return element;
    });
    const attributes = { class: "notes", role: "grid", "aria-label": "Notes" };
    this.element = h("div", { ...attributes, "data-wraps": (wraps[1] ?? 1) > 1 }, ...rows);
  }

  draw(notes: NotesView, lightOf: (row: number, symbol: number) => string | undefined): void {
    for (const [row, cells] of this.cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const symbol = this.symbols[row]?.[column] ?? 0;
        const { mark, isPencil, isPinned } = notes[row]?.[symbol] ?? { mark: "blank" };
        const says = `${(row ? ON_WHEEL : OVERALL)[mark]}${isPencil ? ", in pencil" : ""}`;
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
