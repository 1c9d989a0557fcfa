// The wires that picks leave on the grid: the player's own, a plan, a lesson, and at the end a best path.

import type { BoardView, Debrief } from "../../../generated/types";
import { button, byId, fill, h, set, svg } from "../../shared/ui/dom";
import type { Place } from "../../shared/ui/place";
import { say } from "../../shared/words/say";
import { spokenPath } from "../speech";
import type { State } from "../state";
import { page } from "./page";

/** Half the width and the height of a chip, and how far from its middle a wire passes, in cells. */
const [HALF_WIDTH, HALF_HEIGHT, GUTTER] = [0.37, 0.33, 0.46];

const layer = svg("svg", { id: "paths", "aria-hidden": "true" });
const keys = {
  own: key("own", say("debrief-own-path")),
  best: key("best", say("debrief-best-path")),
};
let drawn = "";

byId("frame").append(layer);

function key(pathInFront: State["pathInFront"], label: string): HTMLElement {
  return button({ class: pathInFront }, () => page.update({ pathInFront }), label);
}

/** Whether the best path teaches anything that the player's own does not. */
function showsBestPath({ outcome, path }: BoardView, { par, bestPath }: Debrief): boolean {
  return bestPath.length > 0 && !(outcome === "won" && path.length === par);
}

export function drawCircuit(state: State, board: BoardView, isNew: boolean): void {
  const [{ debrief, pathInFront }, { path, planned, grid }] = [state, board];
  const lesson = planned || state.isPlanning ? [] : board.advice.lesson;
  const fingerprint = JSON.stringify([path, planned, lesson, !!debrief, pathInFront]);
  if (fingerprint === drawn && !isNew) return;
  drawn = fingerprint;
  const made = path.length - planned;
  const own = trace("own", path.slice(0, made), 0, debrief?.losingPick);
  own.append(svg("path", { class: "spark", d: wiresOf(path.slice(0, made)).join("") }));
  const best = debrief && showsBestPath(board, debrief) && trace("best", debrief.bestPath);
  const viewBox = `-0.5 -0.5 ${grid[0]?.length} ${grid.length}`;
  set(layer, { viewBox, class: debrief ? `front-${pathInFront}` : "in-play" });
  fill(layer, ...(pathInFront === "own" ? [best, own] : [own, best]));
  layer.append(trace("plan", path, made), trace("lesson", lesson));
  teach(board, lesson);
  for (const [kind, element] of Object.entries(keys))
    set(element, { "aria-pressed": `${kind === pathInFront}` });
}

/** Plays a lesson in the tray too: its codes fill the buffer and light up their daemon. */
function teach({ grid, daemons }: BoardView, lesson: Place[]): void {
  const codes = lesson.map(([row, column]) => grid[row]?.[column]);
  const taught = daemons.findIndex((daemon) => `${codes}`.endsWith(`${daemon.codes}`));
  for (const [index, lane] of byId("tray").querySelectorAll<HTMLElement>(".lane-codes").entries()) {
    const first = index === 0 ? 0 : codes.length - lane.children.length;
    if (index === taught + 1) lane.style.setProperty("--shift", `${first}`);
    for (const [place, slot] of [...lane.children].entries()) {
      const code = (index === 0 || index === taught + 1) && codes[first + place];
      set(slot, { "data-lesson": code, "data-turn": !!code && first + place });
    }
  }
}

/** Buttons that bring the player's path or the best path to the front. */
export function pathSwitch(board: BoardView, debrief: Debrief): HTMLElement | false {
  const spoken = h("i", { class: "unseen" }, `: ${spokenPath(debrief.bestPath)}.`);
  const own = board.path.length > 0 && keys.own;
  return showsBestPath(board, debrief) && h("p", { class: "path-key" }, own, keys.best, spoken);
}

/** From chip to chip along a gutter, so that it covers no code. `side` says which gutter. */
function wire([fromY, fromX]: Place, [y, x]: Place, side: number): string {
  const isRow = y === fromY;
  const [from, to, line] = isRow ? [fromX, x, y] : [fromY, y, x];
  const [long, wide] = isRow ? [HALF_WIDTH, HALF_HEIGHT] : [HALF_HEIGHT, HALF_WIDTH];
  const way = Math.sign(to - from);
  const at = (along: number, aside: number): string =>
    isRow ? `${along} ${line + side * aside}` : `${line + side * aside} ${along}`;
  if (Math.abs(to - from) === 1) return `M${at(from + way * long, 0)} ${at(to - way * long, 0)}`;
  const bend = way * (GUTTER - wide);
  return `M${at(from, wide)} ${at(from + bend, GUTTER)} ${at(to - bend, GUTTER)} ${at(to, wide)}`;
}

/** The wire that leads to each pick. The gutter changes every two picks, to keep wires apart. */
function wiresOf(path: Place[]): string[] {
  return path.map((place, pick) => {
    const last = path[pick - 1];
    return last ? wire(last, place, pick % 4 < 2 ? 1 : -1) : "";
  });
}

/** A numbered box around each pick from the one at `from`, with the wire that leads to it. */
function trace(kind: string, path: Place[], from = 0, fatal?: number | null): SVGElement {
  const wires = wiresOf(path);
  const marks = path.map(([row, column], pick) => {
    const [x, y, d] = [column - HALF_WIDTH, row - HALF_HEIGHT, wires[pick]];
    return svg(
      "g",
      { class: pick === fatal && "fatal", "data-turn": pick },
      d && svg("path", { class: "wire", d }),
      svg("rect", { x, y, width: 2 * HALF_WIDTH, height: 2 * HALF_HEIGHT, rx: 0.05 }),
      svg("circle", { cx: x + 0.03, cy: y, r: 0.16 }),
      svg("text", { x: x + 0.03, y }, `${pick + 1}`),
    );
  });
  return svg("g", { class: kind }, ...marks.slice(from));
}
