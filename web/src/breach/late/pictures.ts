// The drawings. Their gradients, and the parts that they share, are put on the page once.

import type { PrizeKind } from "../../../generated/types";
import { svg } from "../../shared/ui/dom";
import { copyOfParts, parsePicture } from "../../shared/ui/picture";
import guards from "./art/guards.svg";
import paints from "./art/paints.svg";
import prizes from "./art/prizes.svg";
import rooms from "./art/rooms.svg";

export type GuardKind = "camera" | "lasers" | "drone" | "dog" | "turret" | "shield" | "case";

const ICONS = [guards, prizes].flatMap((file) => [...parsePicture(file).children]);
const ROOMS = [...parsePicture(rooms).children];

document.body.append(parsePicture(paints));

/** A defence or a prize, framed to stand by itself. */
export function icon(kind: GuardKind | PrizeKind): SVGElement {
  const drawing = ICONS.find(({ id }) => id === kind);
  const viewBox = drawing?.getAttribute("viewBox");
  const attributes = { viewBox, class: `badge of-${kind}`, "aria-hidden": "true" };
  return svg("svg", attributes, ...copyOfParts(drawing));
}

/** Parts of a drawing, moved to a place in another. */
export function placed(kind: string, [x, y, scale = 1]: number[], ...parts: Node[]): SVGElement {
  return svg("g", { class: kind, transform: `translate(${x} ${y}) scale(${scale})` }, ...parts);
}

/** A room's drawing. The last room is the vault. */
export function room(index: number): Node[] {
  return copyOfParts(ROOMS[index]);
}

/** A prize in its case, which stands on the origin. */
export function showcase(kind: PrizeKind): Node[] {
  const prize = placed(`prize of-${kind}`, [0, -31], ...icon(kind).childNodes);
  return [prize, ...icon("case").childNodes];
}
