import type { BoardView } from "../../generated/BoardView";
import type { Debrief } from "../../generated/Debrief";
import { byId, fill, set, svg } from "../shared/dom";
import type { Place } from "./arcade";

/** Half the side of the box around a pick, in cells. */
const BOX = 0.36;

/** Whether the best path teaches anything that the player's own does not. */
export function showsBestPath({ outcome, path }: BoardView, { par, bestPath }: Debrief): boolean {
  return bestPath.length > 0 && !(outcome === "won" && path.length === par);
}

/** Draws the player's path and a best one over the grid, or clears them. */
export function drawPaths(board: BoardView, debrief: Debrief | null): void {
  const layer = byId("paths");
  set(layer, { viewBox: `-0.5 -0.5 ${board.grid[0]?.length} ${board.grid.length}` });
  fill(
    layer,
    debrief && showsBestPath(board, debrief) && trace("best", debrief.bestPath, 1, null),
    debrief && trace("own", board.path, -1, debrief.losingPick),
  );
}

/** Each path keeps to its own `side` of the codes, so that neither hides them or the other. */
function trace(kind: string, path: Place[], side: 1 | -1, fatal: number | null): SVGElement {
  const group = svg("g", { class: kind });
  const corners = path.map(([row, column]) => [column + side * 0.32, row + side * 0.32] as const);
  if (corners.length > 1) group.append(svg("path", { d: `M${corners.join("L")}` }));
  const [row, column] = path[fatal ?? -1] ?? [];
  if (row !== undefined && column !== undefined) {
    group.append(
      svg("rect", {
        class: "fatal",
        x: column - BOX,
        y: row - BOX,
        width: 2 * BOX,
        height: 2 * BOX,
      }),
    );
  }
  for (const [pick, [x, y]] of corners.entries()) {
    const number = svg("text", { x, y });
    fill(number, `${pick + 1}`);
    group.append(svg("circle", { cx: x, cy: y, r: 0.17 }), number);
  }
  return group;
}
