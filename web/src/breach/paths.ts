import type { BoardView } from "../../generated/BoardView";
import type { Debrief } from "../../generated/Debrief";
import { button, byId, fill, h, set, svg } from "../shared/dom";
import type { Place } from "./arcade";
import { spokenPath } from "./speech";

/** Half the width and the height of the box around a pick, in cells. */
const [ACROSS, DOWN] = [0.38, 0.3];

/** Whether the best path teaches anything that the player's own does not. */
function showsBestPath({ outcome, path }: BoardView, { par, bestPath }: Debrief): boolean {
  return bestPath.length > 0 && !(outcome === "won" && path.length === par);
}

export function clearPaths(): void {
  fill(byId("paths"));
}

/**
 * Draws the player's path and a best one over the grid. Two sets of numbers cannot be read at once,
 * so it gives a switch that brings either to the front.
 */
export function drawPaths(board: BoardView, debrief: Debrief): HTMLElement | false {
  const layer = byId("paths");
  const hasBest = showsBestPath(board, debrief);
  set(layer, { viewBox: `-0.5 -0.5 ${board.grid[0]?.length} ${board.grid.length}` });
  fill(
    layer,
    hasBest && trace("best", debrief.bestPath, null),
    trace("own", board.path, debrief.losingPick),
  );
  const bring = (kind: string): void => {
    set(layer, { class: `front-${kind}` });
    layer.append(...layer.querySelectorAll(`.${kind}`));
    for (const key of keys) set(key, { "aria-pressed": `${key.className === kind}` });
  };
  const key = (kind: string, label: string) => button({ class: kind }, () => bring(kind), label);
  const keys = [
    ...(board.path.length ? [key("own", "your path")] : []),
    key("best", "a best path"),
  ];
  bring(board.path.length ? "own" : "best");
  const spoken = h("i", { class: "unseen" }, `: ${spokenPath(debrief.bestPath)}.`);
  return hasBest && h("p", { class: "path-key" }, ...keys, spoken);
}

/** A numbered box around each pick, and lines from box to box. */
function trace(kind: string, path: Place[], fatal: number | null): SVGElement {
  const group = svg("g", { class: kind });
  const lines = path.slice(1).map(([y, x], pick) => {
    const [fromY, fromX] = path[pick] ?? [y, x];
    const [dx, dy] = [Math.sign(x - fromX) * ACROSS, Math.sign(y - fromY) * DOWN];
    return `M${fromX + dx} ${fromY + dy}L${x - dx} ${y - dy}`;
  });
  if (lines.length) group.append(svg("path", { d: lines.join("") }));
  for (const [pick, [row, column]] of path.entries()) {
    const [x, y] = [column - ACROSS, row - DOWN];
    const number = svg("text", { x: x + 0.05, y });
    const mark = svg("g", { class: pick === fatal && "fatal" });
    fill(number, `${pick + 1}`);
    fill(
      mark,
      svg("rect", { x, y, width: 2 * ACROSS, height: 2 * DOWN }),
      svg("circle", { cx: x + 0.05, cy: y, r: 0.19 }),
      number,
    );
    group.append(mark);
  }
  return group;
}
