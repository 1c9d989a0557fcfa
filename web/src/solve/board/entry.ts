// A board while it is being tapped in or corrected, and the keypad's place in it.

import { range } from "../../shared/dom";

/** A row, with the daemons counting on from the grid, and a column. */
export type Place = [row: number, column: number];

export interface Entry {
  /** A cell not yet entered is "". */
  grid: string[][];
  daemons: string[][];
  rewards: number[] | null;
  buffer: number | null;
  /** Where the next key goes, if the keypad is open. It may be just past a daemon or the list. */
  cursor: Place | null;
}

export function blank(side: number, buffer: number | null): Entry {
  const grid = range(side).map(() => range(side).map(() => ""));
  return { grid, daemons: [], rewards: null, buffer, cursor: [0, 0] };
}

/** The codes entered so far, poured in the same order into a grid of another size. */
export function resized(entry: Entry, side: number): Entry {
  const codes = entry.grid.flat();
  const grid = range(side).map((row) => range(side).map((at) => codes[row * side + at] ?? ""));
  return { ...entry, grid, cursor: firstGap({ ...entry, grid }) };
}

export function isAt(place: Place | null, row: number, column: number): boolean {
  return place?.[0] === row && place[1] === column;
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

/** The board as one would type it. */
export function typed({ grid, daemons, rewards, buffer }: Entry): string {
  const lines = (runs: string[][]) => runs.map((codes) => `${codes.join(" ")}\n`).join("");
  return [
    `Grid:\n${lines(grid)}Daemons:\n${lines(daemons)}`,
    rewards ? `Rewards: ${rewards.join(" ")}\n` : "",
    buffer ? `Buffer: ${buffer}` : "",
  ].join("");
}
