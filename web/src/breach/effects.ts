// Flourishes. The state is already on screen when they start, so none of them delays a move.

import { fill, h } from "../shared/dom";
import { allowsMotion } from "../shared/settings";

const GLIDE_MS = 600;
const glides = new WeakMap<Element, number>();

/** Sends a copy of a picked code to its slot in the buffer. */
export function fly(from: Element | undefined, to: Element | undefined): void {
  if (!from || !to || !allowsMotion()) return;
  const centre = (element: Element): string => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return `calc(${x + width / 2}px - 50%) calc(${y + height / 2}px - 50%)`;
  };
  const frames = { translate: [centre(from), centre(to)], scale: [1.5, 0.8] };
  const flyer = h("span", { class: "flyer", "aria-hidden": "true" }, from.textContent);
  document.body.append(flyer);
  flyer.animate(frames, { duration: 240, easing: "ease-in" }).onfinish = () => flyer.remove();
}

/** Runs a counter from the number that it shows to `target`. */
export function glide(counter: Element, target: number): void {
  const start = Number(counter.textContent);
  const began = performance.now();
  cancelAnimationFrame(glides.get(counter) ?? 0);
  const step = (): void => {
    const done = allowsMotion() ? Math.min(1, (performance.now() - began) / GLIDE_MS) : 1;
    fill(counter, `${Math.round(target - (target - start) * (1 - done) ** 3)}`);
    if (done < 1) glides.set(counter, requestAnimationFrame(step));
  };
  if (start !== target) step();
}
