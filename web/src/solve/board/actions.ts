// Taps, keys and pictures, which all end in a board to solve.

import { BUFFER_CHOICE } from "../../../generated/keys";
import type { BoardWarning, Goal, Sighting } from "../../../generated/types";
import { read, write } from "../../shared/device/storage";
import { unavailable } from "../../shared/engine/failure";
import { askLatest, dropLatest } from "../../shared/engine/tools";
import { assetAddress } from "../../shared/site/assets";
import { byId, digitOf } from "../../shared/ui/dom";
import { isSame, type Place } from "../../shared/ui/place";
import { problemOf } from "../../shared/ui/text";
import { isTappingRiddle } from "../riddle/actions";
import { amendWork, replaceWork } from "../shelf";
import { NO_WORK, state, update, type Work } from "../state";
import * as entries from "./entry";
import { type BoardWork, boardWork, firstGap } from "./entry";
import type * as Pictures from "./picture/pictures";

const USUAL_SIDE = 5;

export let pictures: typeof Pictures | undefined;

/** Goes on with a grid that is half tapped in, if there is one. */
export function startBoard(): void {
  const begun = [state.work, ...state.shelf].find(({ board }) => board && firstGap(board.entry));
  const blank = entries.blank(USUAL_SIDE, Number(read(BUFFER_CHOICE)) || null);
  const board = { ...boardWork(blank), canResize: true };
  if (begun !== state.work) replaceWork(begun ?? { ...NO_WORK, origin: "tapped", board });
  select(firstGap(state.work.board?.entry ?? blank));
}

export async function solveBoard(): Promise<void> {
  const { board } = state.work;
  if (!board || firstGap(board.entry)) return dropLatest();
  const { entry, unwanted } = board;
  const tapped = (text: string) =>
    state.work.origin === "tapped" ? { ...state.work, text } : state.work;
  try {
    const solved = await askLatest("solveBoard", { board: entry, goal: state.goal, unwanted });
    // Keep the warnings about the pasted text. Editing the board clears them with the answer.
    const boardAnswer = { ...solved, warnings: (state.boardAnswer ?? solved).warnings };
    update({ work: tapped(boardAnswer.text), boardAnswer, problem: null });
  } catch (error) {
    const problem = { message: problemOf(error), line: null };
    update({ work: tapped(""), boardAnswer: null, problem });
  }
}

/** Changes what is wanted of the board, or where its cursor is. */
function adjust(changes: Partial<BoardWork>): void {
  const { work } = state;
  if (work.board) update({ work: { ...work, board: { ...work.board, ...changes } } });
}

/** Changes the board itself. `change` gets a copy. */
function edit(change: (board: BoardWork) => void): void {
  const board = structuredClone(state.work.board);
  if (!board) return;
  change(board);
  amendWork({ board, ...(firstGap(board.entry) && { text: "" }) });
  solveBoard();
}

export function select(cursor: Place | null): void {
  const entry = state.work.board?.entry;
  if (entry) adjust({ entry: { ...entry, cursor } });
}

export function correct(place: Place, code: string): void {
  edit((board) => {
    entries.put(board.entry, place, code);
    board.doubts = board.doubts.filter((doubt) => !isSame(doubt.place, place));
    board.entry.cursor ??= board.doubts.find((doubt) => doubt.place)?.place ?? null;
  });
}

export function key(code: string): void {
  const cursor = state.work.board?.entry.cursor;
  if (cursor) correct(cursor, code);
}

export function erase(): void {
  edit((board) => {
    const { entry } = board;
    const count = entry.daemons.length;
    if (entry.cursor) entries.erase(entry, entry.cursor);
    if (entry.daemons.length < count) board.unwanted = [];
    // A daemon's codes after it have moved up.
    const isUnmoved = ({ place }: BoardWarning) => !place || place[0] < entry.grid.length;
    board.doubts = board.doubts.filter(isUnmoved);
  });
}

export function resize(side: number): void {
  edit((board) =>
    Object.assign(board, { entry: entries.resized(board.entry, side), unwanted: [] }),
  );
}

export function rememberBuffer(buffer: number | null): void {
  write(BUFFER_CHOICE, `${buffer}`);
}

export function setBuffer(buffer: number | null): void {
  rememberBuffer(buffer);
  edit(({ entry }) => Object.assign(entry, { buffer }));
}

export function toggle(daemon: number): void {
  const unwanted = state.work.board?.unwanted ?? [];
  const others = unwanted.filter((other) => other !== daemon);
  adjust({ unwanted: unwanted.includes(daemon) ? others : [...others, daemon] });
  solveBoard();
}

export function setGoal(goal: Goal): void {
  update({ goal });
  solveBoard();
}

export function pressKey(event: KeyboardEvent): void {
  const isElsewhere =
    event.ctrlKey || event.metaKey || event.altKey || event.target === byId("box");
  if (isElsewhere || !state.work.board?.entry.cursor) return;
  const typed = digitOf(event) ?? event.key.toUpperCase();
  const code = BUILT.usualCodes.find((code) => code[0] === typed);
  if (code) key(code);
  else if (event.key === "Backspace") erase();
  else if (event.key === "Escape") select(null);
}

export async function loadPictures(): Promise<typeof Pictures> {
  const loading: Promise<typeof Pictures> = import(assetAddress(ASSETS.screenView));
  const loaded = await loading.catch(() => Promise.reject(unavailable()));
  pictures = loaded;
  return loaded;
}

export async function readPicture(file: File, noBoard: () => void): Promise<void> {
  if (!isTappingRiddle()) replaceWork(NO_WORK);
  const sighting = (seen: Sighting): void => takeSighting(seen, "tapped");
  const { show } = await loadPictures();
  await show(file, byId("picture"), { sighting, noBoard, tap: selectIfThere });
}

/** A daemon that the picture has may have been erased since. */
function selectIfThere([row, column]: Place): void {
  const { grid = [], daemons = [] } = state.work.board?.entry ?? {};
  if ([...grid, ...daemons][row]?.[column] !== undefined) select([row, column]);
}

export function takeSighting(
  { grid, daemons, buffer, warnings }: Sighting,
  origin: Work["origin"],
): void {
  const entry = { grid, daemons, buffer, rewards: null, cursor: null };
  const board = {
    ...boardWork({ ...entry, cursor: firstGap(entry) }, state.work.board),
    doubts: warnings,
  };
  replaceWork({ ...NO_WORK, origin, board });
  solveBoard();
}
