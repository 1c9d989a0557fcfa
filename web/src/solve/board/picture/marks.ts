// What is drawn over a picture of a board.

import { fill, svg } from "../../../shared/ui/dom";

export type Point = [number, number];

/** A numbered disc. */
export function marker([x, y]: Point, radius: number, label: number | string): SVGElement {
  const text = svg("text", { x, y, "font-size": 1.5 * radius });
  const group = svg("g", { class: "marker" });
  fill(text, `${label}`);
  fill(group, svg("circle", { cx: x, cy: y, r: radius }), text);
  return group;
}

/** Where a pointer is, in the units of a drawing's `layer`. */
export function pointIn(layer: SVGElement, { clientX, clientY }: MouseEvent): Point {
  const toDrawing = (layer as SVGGElement).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toDrawing);
  return [x, y];
}

/** A ring round each pick, its number on the ring, and lines from ring to ring. */
export function pathMarks(points: Point[], pitch: number): SVGElement[] {
  const radius = 0.4 * pitch;
  const lines = points.slice(1).map(([x, y], at) => {
    const [fromX, fromY] = points[at] ?? [x, y];
    const share = radius / Math.hypot(x - fromX, y - fromY);
    const [dx, dy] = [(x - fromX) * share, (y - fromY) * share];
    return svg("path", { d: `M${fromX + dx} ${fromY + dy}L${x - dx} ${y - dy}` });
  });
  const rings = points.map(([cx, cy]) => svg("circle", { cx, cy, r: radius }));
  const numbers = points.map(([x, y], at) =>
    marker([x - radius, y - radius], 0.6 * radius, at + 1),
  );
  return [...lines, ...rings, ...numbers];
}
