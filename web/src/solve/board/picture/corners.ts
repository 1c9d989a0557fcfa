// Asking for the four corners of a matrix that was not found, by pointer or by keyboard.

import { fill, set } from "../../../shared/ui/dom";
import { say } from "../../../shared/words/say";
import { marker, type Point, pointIn } from "./marks";

const CORNERS = 4;
const MOVES: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** `marks` is the layer of `stage` that is drawn on, in the picture's own pixels. */
export function askCorners(
  stage: HTMLElement,
  marks: SVGElement,
  [width, height]: Point,
  tell: (text: string) => void,
): Promise<Point[]> {
  const corners: Point[] = [];
  const size = Math.max(width, height) / 50;
  let aim: Point | undefined;
  const draw = () => {
    const placed = corners.map((corner, at) => marker(corner, size, at + 1));
    fill(marks, ...placed, aim && marker(aim, size, "+"));
    const corner = corners.length + 1;
    tell(corner > CORNERS ? say("picture-reading") : say("picture-tap-corner", { corner }));
  };
  const label = say("picture-aim");
  set(stage, { tabindex: 0, role: "application", "aria-label": label });
  stage.focus();
  draw();
  return new Promise((resolve) => {
    const place = (corner: Point) => {
      corners.push(corner);
      draw();
      if (corners.length < CORNERS) return;
      stage.onclick = stage.onkeydown = null;
      set(stage, { tabindex: null, role: null, "aria-label": null });
      resolve(corners);
    };
    stage.onclick = (event) => place(pointIn(marks, event));
    stage.onkeydown = (event) => {
      const [x, y] = aim ?? [width / 2, height / 2];
      const move = MOVES[event.key];
      if (move) aim = [x + move[0] * size, y + move[1] * size];
      else if (event.key === "Enter") place([x, y]);
      else return;
      event.preventDefault();
      draw();
    };
  });
}
