// The line under the board, and the ring that goes with it.

import type { BoardView } from "../../generated/BoardView";
import { byId, fill, set } from "../shared/dom";
import type { Arcade, Place } from "./arcade";

export interface Advice {
  text: string;
  tone?: "bad";
  ring?: Place;
}

const GOAL = "Spell each daemon (the short rows above) into the buffer.";
/** The first board's lesson, a line for each pick after the first. */
const LESSONS = [
  "Now its column is lit. The next pick must come from there.",
  "And now that cell’s row. It goes on like this: row, column, row…",
];

export function advise(board: BoardView, arcade: Arcade, isNewcomer: boolean): Advice {
  const { mode, outcome, path, limitMs, clockRuns } = board;
  const isGuided = isNewcomer && board.mayGuide;
  if (outcome) return { text: "" };
  const next = mode === "practice" || isGuided ? arcade.winningPick() : undefined;
  if (next === null) {
    return mode === "practice"
      ? { text: "No win is left. Undo to find one.", tone: "bad" }
      : { text: "Off the trail, but play on. Picks alternate: row, column, row…" };
  }
  if (!isNewcomer)
    return { text: limitMs && !clockRuns ? "The clock starts at your first pick." : "" };
  const opening = `${GOAL} Start ${isGuided ? "with the ringed code" : "in the top row"}.`;
  const text = [opening, ...LESSONS][path.length];
  return text
    ? { text, ring: isGuided ? next : undefined }
    : {
        text: `Finish the last daemon before the buffer fills.${limitMs ? "" : " Later boards can be timed."}`,
      };
}

export function say({ text, tone }: Advice): void {
  fill(byId("word"), text);
  set(byId("word"), { "data-tone": tone });
}
