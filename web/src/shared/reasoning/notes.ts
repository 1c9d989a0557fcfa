import type { LockView, Mark, NotesView } from "../../../generated/types";
import { h, range, set } from "../ui/dom";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const OVERALL: Record<Mark, string> = { blank: "no note", out: "out", in: "in the code" };
const ON_WHEEL: Record<Mark, string> = { blank: "no note", out: "not here", in: "here" };
/** A longer alphabet wraps, so that a phone never has to scroll it sideways. */
const MAX_COLUMNS = 13;

/** A grid of marks: one row for the code as a whole, then one for each wheel. */
export class NotesGrid {
  readonly element: HTMLElement;
  readonly cells: HTMLElement[][];
  /** How many lines of cells it has, with those that wrap. */
  readonly lines: number;

  constructor(private readonly lock: LockView) {
    const { alphabet, wheels } = lock;
    const wraps = Math.ceil(alphabet.length / MAX_COLUMNS);
    this.lines = wraps * (wheels + 1);
    this.cells = range(wheels + 1).map(() =>
      alphabet.map((text) => h("div", { class: "tile", "data-symbol": text }, text)),
    );
    const rows = this.cells.map((cells, row) =>
      h(
        "div",
        { role: "row" },
        h("div", { role: "rowheader" }, PLACES[row - 1] ?? "Code"),
        ...cells,
      ),
    );
    const attributes = { class: "notes", role: "grid", "aria-label": "Notes" };
    this.element = h("div", { ...attributes, "data-wraps": wraps > 1 }, ...rows);
    this.element.style.setProperty("--columns", `${Math.ceil(alphabet.length / wraps)}`);
    this.element.style.setProperty("--wraps", `${wraps}`);
  }

  draw(notes: NotesView, lightOf: (row: number, symbol: number) => string | undefined): void {
    for (const [row, cells] of this.cells.entries()) {
      for (const [symbol, cell] of cells.entries()) {
        const { mark, isPencil } = notes[row]?.[symbol] ?? { mark: "blank" };
        const says = `${(row ? ON_WHEEL : OVERALL)[mark]}${isPencil ? ", in pencil" : ""}`;
        set(cell, {
          "data-mark": mark,
          "data-here": row > 0 && mark,
          "data-pencil": isPencil && "mark here",
          "data-lit": lightOf(row, symbol),
          "aria-label": `${this.lock.alphabet[symbol]}: ${says}`,
        });
      }
    }
  }
}
