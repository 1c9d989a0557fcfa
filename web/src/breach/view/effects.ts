// Flourishes. The state is already on screen when they start, so none of them delays a move.

import { allowsMotion } from "../../shared/device/settings";
import { tilesOf } from "../../shared/reasoning/clue";
import { fill, h } from "../../shared/ui/dom";

const GLIDE_MS = 600;
const NOISE = "#%&?@$*";
/** Where each counter stands, where it is going, and its next frame. */
const glides = new WeakMap<Element, { shown: number; target: number; frame: number }>();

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

/** Runs a counter from the number that it shows to `target`. */
export function glide(counter: Element, target: number): void {
  const last = glides.get(counter) ?? { shown: 0, target: 0, frame: 0 };
  if (last.target === target) return;
  const [start, began, own] = [last.shown, performance.now(), { ...last, target }];
  cancelAnimationFrame(last.frame);
  glides.set(counter, own);
  const step = (): void => {
    const done = allowsMotion() ? Math.min(1, (performance.now() - began) / GLIDE_MS) : 1;
    own.shown = Math.round(target - (target - start) * (1 - done) ** 3);
    fill(counter, `${own.shown}`);
    if (done < 1) own.frame = requestAnimationFrame(step);
  };
  step();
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

/** Settles once they are shut. */
export async function closeShutters(): Promise<void> {
  document.body.classList.add("shutters", "closing");
  if (allowsMotion()) await document.body.animate(null, 750).finished;
}
