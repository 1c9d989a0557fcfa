// The board in words, for screen readers.

import type { BoardView, DaemonView } from "../../generated/types";
import { byId, fill, h } from "../shared/ui/dom";
import type { Place } from "../shared/ui/place";

/** A fresh node each time, so that the same words are said again when asked for again. */
export function announce(text: string): void {
  fill(byId("speech"), h("span", {}, text));
}

/** "1 C", so that 55 is not read as a number nor BD as a word. */
function spokenCode(code: string): string {
  return [...code].join(" ");
}

function spokenCodes(codes: (string | undefined)[]): string {
  return codes.map((code) => spokenCode(code ?? "")).join(", ");
}

function lineName({ line, lineIsRow }: BoardView): string {
  return `${lineIsRow ? "row" : "column"} ${line + 1}`;
}

export function spokenLine(board: BoardView): string {
  const { grid, line, lineIsRow, path } = board;
  const codes = lineIsRow ? (grid[line] ?? []) : grid.map((row) => row[line] ?? "");
  const isUsed = (along: number): boolean =>
    path.some(([row, column]) =>
      lineIsRow ? row === line && column === along : column === line && row === along,
    );
  return `Pick from ${lineName(board)}: ${codes.map((code, along) => (isUsed(along) ? "used" : spokenCode(code))).join(", ")}.`;
}

export function spokenBuffer({ path, grid, buffer }: BoardView): string {
  const codes = spokenCodes(path.map(([row, column]) => grid[row]?.[column]));
  return `Buffer: ${codes || "empty"}. ${buffer - path.length} of ${buffer} slots free.`;
}

export function spokenDaemon({ codes, state, matched }: DaemonView, index: number): string {
  const standing = state === "pending" ? `${matched} of ${codes.length} matched` : state;
  return `Daemon ${index + 1}: ${spokenCodes(codes)}; ${standing}.`;
}

export function spokenTime({ limitMs }: BoardView, elapsedMs: number): string {
  return limitMs === null
    ? "No clock."
    : `${Math.ceil((limitMs - elapsedMs) / 1000)} seconds left.`;
}

export function spokenPath(path: Place[]): string {
  return path.map(([row, column]) => `row ${row + 1} column ${column + 1}`).join(", ");
}

/** What a pick has changed. */
export function spokenChange(before: BoardView, after: BoardView): string {
  const [row, column] = after.path.at(-1) ?? [0, 0];
  const changes = after.daemons.flatMap(({ state, matched, codes }, index) => {
    const was = before.daemons[index];
    if (was?.state === state && was.matched === matched) return [];
    return [
      `Daemon ${index + 1} ${state === "pending" ? `${matched} of ${codes.length}` : state}.`,
    ];
  });
  const next = after.outcome ? [] : [`Now ${lineName(after)}.`];
  return [`Picked ${spokenCode(after.grid[row]?.[column] ?? "")}.`, ...changes, ...next].join(" ");
}
