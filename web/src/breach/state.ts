// The page's one state. Actions change it, and `redraw` shows it.

import type { BoardView, BreachScreen, Debrief, LobbyView } from "../../generated/types";
import type { Place } from "../shared/ui/place";
import { sentence } from "../shared/ui/text";
import { say } from "../shared/words/say";
import { type Choice, lastChoice } from "./choice";

export interface State {
  /** All that the engine says of the run and the board in front. */
  screen?: BreachScreen;
  /** Set while the lobby shows in place of the board. */
  lobby?: LobbyView;
  choice: Choice;
  /** The tier at which a new run starts. */
  startingTier: number;
  /** The code of the heist that is on show. */
  heist?: string;
  /** Set while the worker generates a heist. */
  isBusy?: boolean;
  /** Whether a press on a cell only plans its pick. */
  isPlanning?: boolean;
  /** During a rewrite: the code to write, or `null` until that is chosen. */
  rewriting?: string | null;
  /** Why the lobby's box opened nothing. */
  problem?: string;
  /** Counts the boards that have been shown, so that each gets its own grid. */
  round: number;
  isPaused: boolean;
  /** Counts the picks that were refused, so that each shakes the grid. */
  refusals: number;
  /** The cell under the mouse, the finger or the keys. */
  pointed?: Place;
  /** A daemon's code that is hovered over, and one that was tapped. Cells that hold it light up. */
  hovered?: string;
  pinned?: string;
  /** Set one frame after the board ends. */
  debrief?: Debrief;
  pathInFront: "own" | "best";
}

export let state: State = {
  choice: lastChoice(),
  startingTier: 1,
  round: 0,
  refusals: 0,
  isPaused: false,
  pathInFront: "own",
};

let redraw: (before: State) => void = () => {};

export function onChange(draw: typeof redraw): void {
  redraw = draw;
}

export function update(change: Partial<State>): void {
  const before = state;
  state = { ...state, ...change };
  redraw(before);
}

/** `undefined` in the lobby. */
export function boardOf({ screen, lobby }: State): BoardView | undefined {
  return (!lobby && screen?.board) || undefined;
}

/** Whether a heist's board has won any prize, which counts as a success. */
export function hasPrize({ heist, board }: BreachScreen): boolean {
  return !!heist && !!board?.daemons.some(({ state }) => state === "uploaded");
}

/** The picks that are only planned. */
export function planOf(state: State): Place[] {
  const board = boardOf(state);
  return board?.planned ? board.path.slice(-board.planned) : [];
}

/** The line under the board. */
export interface StatusLine {
  text: string;
  isBad: boolean;
}

export function statusOf({ refusal, hint, board }: BreachScreen): StatusLine {
  if (refusal) return { text: sentence(refusal), isBad: true };
  if (hint) {
    const text = say("breach-hint", { row: hint[0] + 1, column: hint[1] + 1 });
    return { text, isBad: false };
  }
  return { text: board?.advice.text ?? "", isBad: !!board?.advice.isWarning };
}
