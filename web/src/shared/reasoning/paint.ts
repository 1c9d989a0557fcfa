import type { Frame, LockView, NotesView } from "../../../generated/types";
import { set } from "../ui/dom";
import { tilesOf } from "./clue";
import type { NotesGrid } from "./notes";

/** Where reasoning is drawn. */
export interface Canvas {
  lock: LockView;
  clues: HTMLElement[];
  grid: NotesGrid;
}

const has = (pairs: [number, number][] | undefined, first: number, second: number): boolean =>
  !!pairs?.some((pair) => pair[0] === first && pair[1] === second);

/** Shows notes in every clue and in the grid, and lights all that a frame speaks of. */
export function paint({ lock, clues, grid }: Canvas, notes: NotesView, frame?: Frame): void {
  const used = frame?.isClash ? "clash" : "used";
  for (const [index, clue] of clues.entries()) {
    const flag = frame?.broken.includes(index) ? "broken" : frame?.clues.includes(index) && "cited";
    set(clue, { "data-flag": flag });
    for (const [wheel, tile] of tilesOf(clue).entries()) {
      const symbol = lock.clues[index]?.guess[wheel] ?? 0;
      const [overall, here] = [notes[0]?.[symbol], notes[wheel + 1]?.[symbol]];
      const pencil = [overall?.isPencil && "mark", here?.isPencil && "here"].filter(Boolean);
      const pinned = [overall?.isPinned && "mark", here?.isPinned && "here"].filter(Boolean);
      set(tile, {
        "data-mark": overall?.mark,
        "data-here": here?.mark,
        "data-pencil": pencil.join(" ") || false,
        "data-pinned": pinned.join(" ") || false,
        "data-lit": has(frame?.tiles, index, wheel) && used,
      });
    }
  }
  grid.draw(notes, (row, symbol) => {
    if (has(frame?.found, row, symbol)) return "found";
    return has(frame?.used, row, symbol) ? used : undefined;
  });
}
