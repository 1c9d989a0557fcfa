// All that the page shows. Every change goes through `update`, and ends in one redraw.

import type { BoardAnswer, Goal, RiddleView, RiddleWork } from "../../generated/types";
import type { BoardWork } from "./board/entry";

/** What the player has brought. It outlasts a reload, and all else follows from it. */
export interface Work {
  /** In the box. */
  text: string;
  /** For "tapped" work the puzzle is the source, and the text only describes it. */
  origin: "example" | "watched" | "typed" | "tapped";
  riddle: RiddleWork | null;
  board: BoardWork | null;
}

/** What the player has. Each is the id of its button. */
export type Kind = "riddle" | "game" | "board";

export interface State {
  /** As it was chosen, or as the last puzzle turned out to be. */
  kind: Kind | null;
  work: Work;
  /** Work that was replaced, the latest first. */
  shelf: Work[];
  /** What to upload when not everything fits. It holds from one board to the next. */
  goal: Goal;
  riddleView: RiddleView | null;
  boardAnswer: BoardAnswer | null;
  /** Whether the puzzle is that of a link among other words. */
  isFromMessage: boolean;
  /** The riddles that follow the one on show, in the same text. */
  others: string[];
  /** `line` is a line of the text box. */
  problem: { message: string; line: number | null; isNewer?: boolean } | null;
}

export const NO_WORK: Work = { text: "", origin: "typed", riddle: null, board: null };
export const NO_ANSWER = {
  riddleView: null,
  boardAnswer: null,
  isFromMessage: false,
  others: [],
  problem: null,
} satisfies Partial<State>;

const current: State = { kind: null, work: NO_WORK, shelf: [], goal: "most", ...NO_ANSWER };
export const state: Readonly<State> = current;

export function isGame({ start }: RiddleWork): boolean {
  return typeof start === "object" && "game" in start;
}

let redraw = (): void => {};

export function onUpdate(draw: () => void): void {
  redraw = draw;
}

export function update(changes: Partial<State>): void {
  Object.assign(current, changes);
  const { board, riddle } = current.work;
  if (board) current.kind = "board";
  else if (riddle && isGame(riddle)) current.kind = "game";
  // Guesses that are typed for a game read as a riddle.
  else if (riddle && (current.kind !== "game" || current.work.origin === "tapped"))
    current.kind = "riddle";
  redraw();
}
