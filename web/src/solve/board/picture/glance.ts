// A board's path, large enough to take in from the corner of an eye.

import type { BestPath } from "../../../../generated/types";
import { fill, h, svg } from "../../../shared/ui/dom";
import { isSame, type Place } from "../../../shared/ui/place";
import { say } from "../../../shared/words/say";
import { type Point, pathMarks } from "./marks";

export interface Glance {
  headline: string;
  grid: string[][];
  best: BestPath | null;
  /** Whether any of it was hard to read. */
  isDoubtful: boolean;
}

const PITCH = 100;

const drawn = new WeakMap<HTMLElement, string>();

/** With no board, it takes the words to show in place of one. */
export function drawGlance(panel: HTMLElement, board: Glance | string): void {
  const key = JSON.stringify(board);
  if (drawn.get(panel) === key) return;
  drawn.set(panel, key);
  if (typeof board === "string") fill(panel, h("p", { class: "waiting", role: "status" }, board));
  else fill(panel, ...parts(board));
}

function parts(board: Glance): Element[] {
  const { headline, grid, best, isDoubtful } = board;
  const path = best?.path ?? [];
  const centre = ([row, column]: Place): Point => [(column + 0.6) * PITCH, (row + 0.6) * PITCH];
  const cells = grid.flatMap((codes, row) =>
    codes.map((code, column) => {
      const [x, y] = centre([row, column]);
      const isPicked = path.some((pick) => isSame(pick, [row, column]));
      const text = svg("text", { x, y, class: isPicked ? "code picked" : "code" });
      fill(text, code);
      return text;
    }),
  );
  const codes = path.map(([row, column]) => grid[row]?.[column]).join(" ");
  const side = (grid.length + 0.1) * PITCH;
  const picture = svg("svg", { viewBox: `0 0 ${side} ${side}`, "aria-hidden": "true" });
  fill(picture, ...cells, ...pathMarks(path.map(centre), PITCH));
  return [
    h("p", { role: "status" }, headline, isDoubtful && h("b", {}, ` ${say("watch-doubtful")}`)),
    picture,
    h("strong", {}, codes),
  ];
}
