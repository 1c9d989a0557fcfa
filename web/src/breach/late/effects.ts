// Flourishes. The state is already on screen when they start, so none of them delays a move.

import { allowsMotion } from "../../shared/device/settings";
import { tilesOf } from "../../shared/reasoning/clue";
import { byId, fill, h } from "../../shared/ui/dom";

const NOISE = "#%&?@$*";

/** Sends a copy of a picked code to its slot in the buffer. */
export function fly(
  code: string | undefined,
  from: Element | undefined,
  to: Element | undefined,
): void {
  if (!from || !to || !allowsMotion()) return;
  const centre = (element: Element): string => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
  };
  const frames = { translate: [centre(from), centre(to)], scale: [1.5, 0.8] };
  const flyer = h("span", { class: "flyer", "aria-hidden": "true" }, code);
  document.body.append(flyer);
  flyer.animate(frames, { duration: 240, easing: "ease-in" }).onfinish = () => flyer.remove();
}

/** An element that plays one of the `.flash` animations, and then removes itself. */
function flashElement(kind: string, text?: string): HTMLElement {
  const element = h("div", { class: `flash ${kind}`, "data-text": text });
  element.onanimationend = ({ animationName }) => animationName === "fade" && element.remove();
  return element;
}

export function flash(kind: string, over: Element | undefined, text?: string): void {
  if (!over || !allowsMotion()) return;
  const [element, { x, y, width, height }] = [
    flashElement(kind, text),
    over.getBoundingClientRect(),
  ];
  for (const [side, size] of Object.entries({ left: x, top: y, width, height }))
    element.style.setProperty(side, `${size}px`);
  byId("game").append(element);
}

/** Stamps a word across the grid. It is inside the frame, so it follows as the grid shrinks. */
export function stamp(kind: string, text: string): void {
  if (allowsMotion()) byId("frame").append(flashElement(`stamp ${kind}`, text));
}

/** So that the end of one board never lies over the next. */
export function dropFlashes(): void {
  for (const element of document.querySelectorAll(".flash")) element.remove();
}

/** Runs a stolen clue's digits through noise, and then lets them settle one by one. */
export function decrypt(row: HTMLElement): void {
  row.classList.add("decrypting");
  if (!allowsMotion()) return;
  for (const [place, tile] of tilesOf(row).entries()) {
    const [digit, until] = [tile.textContent, performance.now() + 450 + 150 * place];
    const flicker = (): void => {
      const isSettled = performance.now() > until;
      fill(tile, isSettled ? digit : NOISE[Math.floor(Math.random() * NOISE.length)]);
      if (!isSettled) setTimeout(flicker, 45);
    };
    flicker();
  }
}

/** Resolves once the shutters are closed. */
export async function closeShutters(): Promise<void> {
  document.body.classList.add("shutters", "closing");
  if (allowsMotion()) await document.body.animate(null, 750).finished;
}
