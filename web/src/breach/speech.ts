// The board in words, for screen readers.

import type { BoardView, DaemonView } from "../../generated/types";
import { byId, fill, h } from "../shared/ui/dom";
import type { Place } from "../shared/ui/place";
import { type Fillings, say } from "../shared/words/say";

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

function lineOf({ line, lineIsRow }: BoardView): Fillings {
  return { line: lineIsRow ? "row" : "column", number: line + 1 };
}

export function spokenLine(board: BoardView): string {
  const { grid, line, lineIsRow, path } = board;
  const codes = lineIsRow ? (grid[line] ?? []) : grid.map((row) => row[line] ?? "");
  const isUsed = (along: number): boolean =>
    path.some(([row, column]) =>
      lineIsRow ? row === line && column === along : column === line && row === along,
    );
  const spoken = codes.map((code, along) =>
    isUsed(along) ? say("speech-used") : spokenCode(code),
  );
  return say("speech-pick-from", { ...lineOf(board), codes: spoken.join(", ") });
}

export function spokenBuffer({ path, grid, buffer }: BoardView): string {
  const codes =
    spokenCodes(path.map(([row, column]) => grid[row]?.[column])) || say("speech-empty");
  return say("speech-buffer", { codes, free: buffer - path.length, all: buffer });
}

export function spokenDaemon({ codes, state, matched }: DaemonView, index: number): string {
  const standing = { number: index + 1, state, matched, all: codes.length };
  return say("speech-daemon", { ...standing, codes: spokenCodes(codes) });
}

export function spokenTime({ limitMs }: BoardView, elapsedMs: number): string {
  if (limitMs === null) return say("breach-clock-off");
  return say("speech-time", { count: Math.ceil((limitMs - elapsedMs) / 1000) });
}

export function spokenPath(path: Place[]): string {
  return path
    .map(([row, column]) => say("speech-cell", { row: row + 1, column: column + 1 }))
    .join(", ");
}

/** What a pick has changed. */
export function spokenChange(before: BoardView, after: BoardView): string {
  const [row, column] = after.path.at(-1) ?? [0, 0];
  const picked = say("speech-picked", { codes: spokenCode(after.grid[row]?.[column] ?? "") });
  const changes = after.daemons.flatMap(({ state, matched, codes }, index) => {
    const was = before.daemons[index];
    if (was?.state === state && was.matched === matched) return [];
    return [say("speech-change", { number: index + 1, state, matched, all: codes.length })];
  });
  const next = after.outcome ? [] : [say("speech-now", lineOf(after))];
  return [picked, ...changes, ...next].join(" ");
}
