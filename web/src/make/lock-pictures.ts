// The four locks that people own, as small drawings.

import type { LockKind } from "../../generated/types";
import { parsePicture } from "../shared/ui/picture";

const shackle = (foot: number): string =>
  `<path class="shackle" d="M16 ${foot}V12a8 8 0 0 1 16 0V${foot}"/>`;

/** A body with a window for each wheel. */
function wheeled(width: number, faces: string[]): string {
  const windows = faces.map((face, at) => {
    const x = 24 + (at - (faces.length - 1) / 2) * 10.5;
    return `<g transform="translate(${x} 32)"><rect x="-4.5" y="-7" width="9" height="14" rx="2"/>${face}</g>`;
  });
  const body = `<rect class="body" x="${24 - width / 2}" y="19" width="${width}" height="26" rx="6"/>`;
  return shackle(19) + body + windows.join("");
}

const lettered = (text: string): string[] => [...text].map((it) => `<text y="3.4">${it}</text>`);

const PICTURES: Record<LockKind, string> = {
  number: wheeled(37, lettered("407")),
  directional: `${shackle(20)}<circle class="body" cx="24" cy="30" r="16"/>
    <g><circle cx="24" cy="30" r="5"/><path d="M24 17l4 5h-8zM37 30l-5 4v-8zM24 43l-4-5h8zM11 30l5-4v8z"/></g>`,
  colour: wheeled(37, [
    '<circle r="3.3" fill="#e0362c"/>',
    '<path d="M0-4.2 3.7 0 0 4.2-3.7 0z" fill="#2b7bea"/>',
    '<path d="M-3-3h6v6h-6z" fill="#23a04f"/>',
  ]),
  word: wheeled(46, lettered("OPEN")),
};

/** A board has no lock, and gets a grid. */
const BOARD = `<rect class="body" x="6" y="8" width="36" height="36" rx="6"/>
  <g><path d="M11 13h7v7h-7zm9.5 0h7v7h-7zm0 9.5h7v7h-7zm9.5 0h7v7h-7zm0 9.5h7v7h-7z"/></g>`;

export function lockPicture(kind: LockKind | "board"): SVGElement {
  const parts = kind === "board" ? BOARD : PICTURES[kind];
  return parsePicture(`<svg class="lock-picture" viewBox="0 0 48 48">${parts}</svg>`);
}
