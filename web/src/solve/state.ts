// All that the page shows. Every change goes through `update`, and ends in one redraw.

import type { BoardAnswer, Goal, RiddleView, RiddleWork } from "../../generated/types";
import type { BoardWork } from "./board/entry";

/** What the player has brought. It outlasts a reload, and all else follows from it. */
export interface Work {
  /** In the box. */
  text: string;
  /** Of what was tapped in, the puzzle leads and the text only shows it. */
  origin: "example" | "watched" | "typed" | "tapped";
  riddle: RiddleWork | null;
  board: BoardWork | null;
}

export interface State {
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
  /** Its line is one of the box's. */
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

const current: State = { work: NO_WORK, shelf: [], goal: "most", ...NO_ANSWER };
export const state: Readonly<State> = current;

let redraw = (): void => {};

export function onUpdate(draw: () => void): void {
  redraw = draw;
}

export function update(changes: Partial<State>): void {
  Object.assign(current, changes);
  redraw();
}
