import type { Mark } from "../../../generated/types";
import { cue } from "../../shared/device/sound";
import { h, range, set } from "../../shared/ui/dom";
import { rove } from "../../shared/ui/roving";
import { CUES } from "../cues";
import type { Session } from "../session";
import type { Panel } from "./panels";

const PLACES = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];
const OVERALL: Record<Mark, string> = { blank: "no note", out: "out", in: "in the code" };
const ON_WHEEL: Record<Mark, string> = { blank: "no note", out: "not here", in: "here" };

/** A grid of marks: one row for the code as a whole, then one for each wheel. */
export function notesPanel(session: Session): Panel {
  const { alphabet, wheels } = session.screen.lock;
  const mark = (row: number, symbol: number): void => {
    session.move({ mark: { symbol, wheel: row ? row - 1 : null } });
    cue(CUES.pencil);
  };
  const cells = range(wheels + 1).map((row) =>
    alphabet.map((text, symbol) => {
      const cell = h("div", { class: "tile" }, text);
      cell.onclick = () => mark(row, symbol);
      return cell;
    }),
  );
  rove(cells, mark);
  const rows = cells.map((line, row) =>
    h("div", { role: "row" }, h("div", { role: "rowheader" }, PLACES[row - 1] ?? "Code"), ...line),
  );
  const grid = h("div", { class: "notes", role: "grid", "aria-label": "Notes" }, ...rows);
  grid.style.setProperty("--symbols", `${alphabet.length}`);

  const draw = (): void => {
    for (const [row, marks] of [session.screen.marks, ...session.screen.wheelMarks].entries()) {
      for (const [symbol, shown] of marks.entries()) {
        const cell = cells[row]?.[symbol];
        const label = `${alphabet[symbol]}: ${(row ? ON_WHEEL : OVERALL)[shown]}`;
        if (cell)
          set(cell, { "data-mark": shown, "data-here": row > 0 && shown, "aria-label": label });
      }
    }
  };
  return { name: "notes", content: [grid], draw, focus: () => cells[0]?.[0]?.focus() };
}
