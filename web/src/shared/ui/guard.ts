// One guard against double taps. After a press, a small shield lies where the finger was, and takes
// a second tap that would act again or land on whatever has appeared there.

import { h } from "./dom";

const GUARD_MS = 400;

let lastTap: PointerEvent | undefined;

/** Guards every button and link, except within an element that has `data-repeats`. */
export function guardTaps(): void {
  const remember = (event: PointerEvent): void => {
    lastTap = event;
  };
  const guard = ({ target }: MouseEvent): void => {
    const control = (target as Element).closest("button, a");
    if (control && !control.closest("[data-repeats]")) raiseShield();
  };
  // A held key would press a button, and then the one that takes its focus.
  const ignoreHeld = (event: KeyboardEvent): void => {
    lastTap = undefined;
    if (event.repeat && event.key === "Enter") {
      event.preventDefault();
      event.stopPropagation();
    }
  };
  addEventListener("pointerup", remember, true);
  addEventListener("click", guard, true);
  addEventListener("keydown", ignoreHeld, true);
}

/** Also for a tap that may be repeated, when this one changes what lies under it. */
export function raiseShield(): void {
  if (!lastTap) return;
  const shield = h("div", { class: "shield" });
  shield.style.setProperty("translate", `${lastTap.clientX}px ${lastTap.clientY}px`);
  // The focus stays where the first tap put it.
  shield.onmousedown = (event) => event.preventDefault();
  lastTap = undefined;
  // Dialogs lie above any shield, so the style sheet has them ignore taps meanwhile.
  const showGuard = (): unknown =>
    document.documentElement.classList.toggle("guarded", !!document.querySelector(".shield"));
  document.body.append(shield);
  showGuard();
  shield.animate(null, GUARD_MS).onfinish = () => {
    shield.remove();
    showGuard();
  };
}
