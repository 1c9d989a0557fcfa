// What the box and the starters do.

import type { Pasted } from "../../generated/types";
import { today } from "../shared/device/calendar";
import { Failure } from "../shared/engine/failure";
import { askLatest, dropLatest } from "../shared/engine/tools";
import { isNewer } from "../shared/site/refusal";
import { problemOf } from "../shared/ui/text";
import { solveBoard } from "./board/actions";
import { boardWork } from "./board/entry";
import { solveRiddle, unedited } from "./riddle/actions";
import { replaceWork, shelved } from "./shelf";
import { NO_ANSWER, NO_WORK, state, update, type Work } from "./state";

/** Takes what the player has typed. The old answer stays up until the new one arrives. */
export function type(text: string): void {
  const hasTaps = state.work.origin === "tapped" || !!state.work.riddle?.edits.length;
  const shelf = hasTaps ? shelved() : state.shelf;
  const riddle = state.work.riddle && unedited(state.work.riddle.start);
  update({ work: { ...state.work, text, riddle, origin: "typed" }, shelf });
  readText();
}

/** Shows other work, and puts the current work on the shelf. */
export function open(work: Work): void {
  replaceWork(work);
  solve();
}

export function solve(): void {
  const { origin, board, riddle } = state.work;
  if (origin !== "tapped") readText();
  else if (board) solveBoard();
  else if (riddle) solveRiddle(riddle);
}

export function leaveOut(line: number): void {
  const lines = state.work.text.split("\n");
  open({ ...NO_WORK, text: lines.filter((_, at) => at !== line - 1).join("\n") });
}

/** For a file that could not be read. An answer left on show would pass for that file's. */
export function refuseInput(error: unknown): void {
  replaceWork(NO_WORK);
  update({ problem: { message: problemOf(error), line: null } });
}

function readText(): void {
  const work = { ...state.work, riddle: null, board: null };
  if (!work.text.trim()) {
    dropLatest();
    update({ work, ...NO_ANSWER });
    return;
  }
  askLatest("readPasted", { text: work.text, today: today() }).then(
    (pasted) => show(work, pasted),
    (error) => {
      const line = error instanceof Failure ? error.line : null;
      const problem = { message: problemOf(error), line, isNewer: isNewer(error) };
      update({ work, ...NO_ANSWER, problem });
    },
  );
}

function show(read: Work, { puzzle, source, others }: Pasted): void {
  const work = { ...read, text: typeof source === "object" ? source.link : read.text };
  const fresh = { ...NO_ANSWER, isFromMessage: source === "message", others };
  if ("riddle" in puzzle) {
    const [view, text] = puzzle.riddle;
    const kept = state.work.riddle;
    // After a reload, or back from the shelf, the same text still has its edits.
    const isSameText = JSON.stringify(kept?.start) === JSON.stringify({ text });
    const riddle = kept && isSameText ? kept : unedited({ text });
    const isAsRead = !riddle.edits.length && !riddle.reading;
    update({ ...fresh, work: { ...work, riddle }, riddleView: isAsRead ? view : null });
    if (!isAsRead) solveRiddle(riddle);
  } else {
    const board = boardWork({ ...puzzle.board.board, cursor: null }, state.work.board);
    const { answer } = puzzle.board;
    // A text comes solved for the most of all its daemons.
    const isAsWanted = state.goal === "most" && !board.unwanted.length;
    const boardAnswer = isAsWanted ? answer : { ...answer, best: null };
    update({ ...fresh, work: { ...work, board }, boardAnswer });
    if (!isAsWanted) solveBoard();
  }
}
