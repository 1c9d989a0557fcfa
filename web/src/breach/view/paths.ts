import type { BoardView, Debrief } from "../../../generated/types";
import { button, byId, fill, h, set, svg } from "../../shared/ui/dom";
import type { Place } from "../../shared/ui/place";
import { spokenPath } from "../speech";
import { type State, update } from "../state";

/** Half the width and the height of the box around a pick, in cells. */
const [ACROSS, DOWN] = [0.38, 0.3];

/** Whether the best path teaches anything that the player's own does not. */
function showsBestPath({ outcome, path }: BoardView, { par, bestPath }: Debrief): boolean {
  return bestPath.length > 0 && !(outcome === "won" && path.length === par);
}

const layer = byId("paths");
const keys = { own: key("own", "your path"), best: key("best", "a best path") };

function key(pathInFront: State["pathInFront"], label: string): HTMLElement {
  return button({ class: pathInFront }, () => update({ pathInFront }), label);
}

/** Draws a plan over the grid, or once there is a debrief the player's path and a best one. */
export function drawPaths(board: BoardView, { debrief, pathInFront }: State): void {
  const best = debrief && showsBestPath(board, debrief) && trace("best", debrief.bestPath, null);
  const own = debrief
    ? trace("own", board.path, debrief.losingPick)
    : board.planned > 0 && trace("plan", board.path, null, board.path.length - board.planned);
  const viewBox = `-0.5 -0.5 ${board.grid[0]?.length} ${board.grid.length}`;
  set(layer, { viewBox, class: `front-${pathInFront}` });
  fill(layer, ...(pathInFront === "own" ? [best, own] : [own, best]));
  for (const [kind, element] of Object.entries(keys))
    set(element, { "aria-pressed": `${kind === pathInFront}` });
}

/** Two sets of numbers cannot be read at once, so this brings either to the front. */
export function pathSwitch(board: BoardView, debrief: Debrief): HTMLElement | false {
  const spoken = h("i", { class: "unseen" }, `: ${spokenPath(debrief.bestPath)}.`);
  const own = board.path.length > 0 && keys.own;
  return showsBestPath(board, debrief) && h("p", { class: "path-key" }, own, keys.best, spoken);
}

/** A numbered box around each pick, from the one at `from`, and lines from box to box. */
function trace(kind: string, path: Place[], fatal: number | null, from = 0): SVGElement {
  const group = svg("g", { class: kind });
  const lines = path.slice(1).map(([y, x], pick) => {
    const [fromY, fromX] = path[pick] ?? [y, x];
    const [dx, dy] = [Math.sign(x - fromX) * ACROSS, Math.sign(y - fromY) * DOWN];
    return `M${fromX + dx} ${fromY + dy}L${x - dx} ${y - dy}`;
  });
  if (lines.length) group.append(svg("path", { d: lines.slice(Math.max(0, from - 1)).join("") }));
  for (const [pick, [row, column]] of path.entries()) {
    if (pick < from) continue;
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
