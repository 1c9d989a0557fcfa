import type { Mark } from "../../generated/Mark";
import type { PlayView } from "../../generated/PlayView";
import { set } from "../shared/dom";
import type { Stage } from "./stage/stage";

/** Shows the player's notes in every clue and on the wheels. */
export function drawMarks(stage: Stage, { marks, wheelMarks, ticked }: PlayView): void {
  for (const [index, clue] of stage.clues.entries()) {
    set(clue, { "aria-checked": `${ticked[index]}` });
    for (const tile of clue.querySelectorAll<HTMLElement>(".tile")) {
      const symbol = Number(tile.dataset.symbol);
      set(tile, {
        "data-mark": marks[symbol],
        "data-here": wheelMarks[Number(tile.dataset.wheel)]?.[symbol],
      });
    }
  }
  for (const [wheel, { drum }] of stage.wheels.entries()) {
    for (const [index, row] of drum.rows.entries()) {
      const symbol = index % marks.length;
      const mark = onWheel(wheelMarks[wheel]?.[symbol], marks[symbol]);
      if (row.dataset.mark !== mark) set(row, { "data-mark": mark });
    }
  }
}

function onWheel(here: Mark | undefined, overall: Mark | undefined): string | undefined {
  if (here === "in") return "here";
  return here === "out" ? here : overall;
}
