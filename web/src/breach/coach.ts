import type { BoardView } from "../../generated/BoardView";

/** The first board's lesson, a line for each pick. */
export function lesson({ path }: BoardView, isWinnable: boolean): string {
  if (!isWinnable) return "Off the trail, but play on. Picks alternate: row, column, row…";
  const lessons = [
    "Spell each daemon (the short rows above) into the buffer. Start with the ringed code.",
    "Now its column is lit. The next pick must come from there.",
    "And now that cell’s row. It goes on like this: row, column, row…",
  ];
  return lessons[path.length] ?? "Finish the last daemon before the buffer fills.";
}
