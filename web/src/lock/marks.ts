import type { Frame, LockScreen, Note } from "../../generated/types";
import type { NotesGrid } from "../shared/reasoning/notes";
import { paint } from "../shared/reasoning/paint";
import { set } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import type { Stage } from "./stage/stage";

/** Shows the player's notes, or a frame's, in the clues, in the grid and on the wheels. */
export function drawMarks(stage: Stage, grid: NotesGrid, screen: LockScreen, frame?: Frame): void {
  const { lock, notes, ticked, standings, wrongTry } = screen;
  paint(
    { lock, clues: stage.clues, grid },
    wrongTry?.counter?.notes ?? frame?.notes ?? notes,
    frame,
  );
  for (const [index, clue] of stage.clues.entries()) {
    // A clue's standing is about the player's own marks, so it is hidden while a hint's show.
    const standing = frame?.notes ? undefined : standings[index];
    set(clue, {
      "aria-checked": `${ticked[index]}`,
      "data-standing": wrongTry?.counter ? "met" : standing,
      "aria-description": standing && say("notes-standing", { standing }),
    });
    if (wrongTry?.clues.includes(index) || standing === "broken")
      set(clue, { "data-flag": "broken" });
  }
  for (const [wheel, { drum, symbols }] of stage.wheels.entries()) {
    const marks = symbols.map((symbol) => onWheel(notes[wheel + 1]?.[symbol], notes[0]?.[symbol]));
    for (const [index, row] of drum.rows.entries()) {
      const mark = marks[index % marks.length];
      if (row.dataset.mark !== mark) set(row, { "data-mark": mark });
    }
  }
}

/** The wheels show nothing that is only supposed. */
function onWheel(here: Note | undefined, overall: Note | undefined): string {
  const [onThis, anywhere] = [here, overall].map((note) => (note?.isPencil ? "blank" : note?.mark));
  if (onThis === "in") return "here";
  return onThis === "out" ? onThis : (anywhere ?? "blank");
}
