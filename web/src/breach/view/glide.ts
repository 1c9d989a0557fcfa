import { allowsMotion } from "../../shared/device/settings";
import { fill } from "../../shared/ui/dom";

const GLIDE_MS = 600;
/** Where each counter stands, where it is going, and its next frame. */
const glides = new WeakMap<Element, { shown: number; target: number; frame: number }>();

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
