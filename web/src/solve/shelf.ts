// Work is replaced only with a way back.

import { dropLatest } from "../shared/engine/tools";
import { say } from "../shared/words/say";
import { NO_ANSWER, state, update, type Work } from "./state";

const MAX_KEPT = 5;
const LABEL_LENGTH = 14;

function isWorthKeeping({ text, origin, riddle, board }: Work): boolean {
  const isOwn = origin === "typed" || origin === "tapped" || !!riddle?.edits.length;
  const hasText = origin === "tapped" && riddle ? tappedClueCount(text) > 0 : !!text.trim();
  return isOwn && (hasText || !!board?.entry.grid.flat().some(Boolean));
}

/** The first line of a tapped riddle describes its lock. */
function tappedClueCount(text: string): number {
  return text.trim().split("\n").length - 1;
}

/** The shelf, with the present work on it. */
export function shelved(): Work[] {
  const { work, shelf } = state;
  const others = shelf.filter(({ text }) => !text || text !== work.text);
  return isWorthKeeping(work) ? [work, ...others].slice(0, MAX_KEPT) : shelf;
}

export function replaceWork(work: Work): void {
  dropLatest();
  update({ work, shelf: shelved().filter((kept) => kept !== work), ...NO_ANSWER });
}

/** Changes a board by taps, which write over any text that it was read from. */
export function amendWork(changes: Partial<Work>): void {
  const shelf = state.work.origin === "typed" ? shelved() : state.shelf;
  update({ work: { ...state.work, ...changes, origin: "tapped" }, shelf, ...NO_ANSWER });
}

export function labelOf({ origin, text, board }: Work): string {
  const start = [...text.trimStart().slice(0, 99).replace(/\s+/g, " ")].slice(0, LABEL_LENGTH);
  if (origin !== "tapped") return say("solve-kept-text", { start: start.join("").trim() });
  const [first, ...rest] = board?.entry.grid ?? [];
  if (first) return say("solve-kept-board", { rows: rest.length + 1, columns: first.length });
  return say("solve-kept-riddle", { count: tappedClueCount(text) });
}
