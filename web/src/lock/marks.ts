import type { LockScreen, Mark } from "../../generated/types";
import { set } from "../shared/ui/dom";
import { tilesOf } from "./stage/clue";
import type { Stage } from "./stage/stage";

/** Shows the player's notes in every clue and on the wheels, and flags the clues in question. */
export function drawMarks(stage: Stage, screen: LockScreen): void {
  const { lock, marks, wheelMarks, ticked, hint, wrongTry, ending } = screen;
  for (const [index, clue] of stage.clues.entries()) {
    const isCited = !ending && hint?.clues.includes(index);
    set(clue, {
      "aria-checked": `${ticked[index]}`,
      "data-flag": index === wrongTry?.clue ? "broken" : isCited && "hint",
    });
    for (const [wheel, tile] of tilesOf(clue).entries()) {
      const symbol = lock.clues[index]?.guess[wheel] ?? 0;
      set(tile, { "data-mark": marks[symbol], "data-here": wheelMarks[wheel]?.[symbol] });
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
