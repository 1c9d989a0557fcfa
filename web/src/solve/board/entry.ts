// A board while it is being tapped in or corrected, and the keypad's place in it.

import type { BoardParts, BoardWarning } from "../../../generated/types";
import { range } from "../../shared/ui/dom";
import type { Place } from "../../shared/ui/place";
import { isSameGrid } from "./likeness";

/** A cell not yet entered is "". */
export interface Entry extends BoardParts {
  /** Where the next key goes, if the keypad is open. It may be just past a daemon or the list. */
  cursor: Place | null;
}

export interface BoardWork {
  entry: Entry;
  unwanted: number[];
  /** Codes that the picture reader was unsure of. Each stays until it is confirmed. */
  doubts: BoardWarning[];
  /** Whether its size is only what the player chose before tapping it in. */
  canResize: boolean;
}

/** If it is the board from `before`, read again, its daemons stay as they were ticked. */
export function boardWork(entry: Entry, before?: BoardWork | null): BoardWork {
  const isAgain = before && isSameGrid(before.entry.grid, entry.grid);
  const unwanted = isAgain
    ? before.unwanted.filter((at) => `${before.entry.daemons[at]}` === `${entry.daemons[at]}`)
    : [];
  return { entry, unwanted, doubts: [], canResize: false };
}

export function blank(side: number, buffer: number | null): Entry {
  const grid = range(side).map(() => range(side).map(() => ""));
  return { grid, daemons: [], rewards: null, buffer, cursor: [0, 0] };
}

/**
 * Refills a grid of another size with the codes entered so far, in the same order. Codes that
 * overflow become the first daemon, and a larger grid takes them back, so none is lost.
 */
export function resized(entry: Entry, side: number): Entry {
  const [cells, daemons] = [entry.grid.flat(), [...entry.daemons]];
  const codes = cells.includes("") ? cells : [...cells, ...(daemons.shift() ?? [])];
  const grid = range(side).map((row) => range(side).map((at) => codes[row * side + at] ?? ""));
  const rest = codes.slice(side * side).filter(Boolean);
  if (rest.length) daemons.unshift(rest);
  const poured = { ...entry, grid, daemons };
  return { ...poured, cursor: firstGap(poured) ?? [side, daemons[0]?.length ?? 0] };
}

export function firstGap({ grid, daemons }: Entry): Place | null {
  for (const [row, codes] of grid.entries())
    if (codes.includes("")) return [row, codes.indexOf("")];
  return daemons.length ? null : [grid.length, 0];
}

/** Puts `code` at `place`. After a new code the cursor moves on; a correction closes the keypad. */
export function put(entry: Entry, [row, column]: Place, code: string): void {
  const { grid, daemons, rewards } = entry;
  if (row === grid.length + daemons.length) {
    daemons.push([]);
    rewards?.push(0);
  }
  const codes = [...grid, ...daemons][row] ?? [];
  const isAppended = column === codes.length;
  codes[column] = code;
  entry.cursor = isAppended ? [row, column + 1] : firstGap(entry);
}

/** Takes away the code at the cursor, or else the one before it. */
export function erase(entry: Entry, [row, column]: Place): void {
  const { grid, daemons, rewards } = entry;
  const runs = [...grid, ...daemons];
  if (!runs[row]?.[column]) {
    if (column) column--;
    else if (row) column = (runs[--row]?.length ?? 1) - 1;
  }
  entry.cursor = [row, column];
  const daemon = row - grid.length;
  if (daemon < 0) grid[row]?.splice(column, 1, "");
  else daemons[daemon]?.splice(column, 1);
  if (daemons[daemon]?.length === 0) {
    for (const list of [daemons, rewards]) list?.splice(daemon, 1);
    entry.cursor = [grid.length + daemons.length, 0];
  }
}
