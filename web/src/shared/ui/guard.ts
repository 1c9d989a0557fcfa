// One guard against double taps. A second tap, soon after a press and in the same place, would act
// again or land on whatever has appeared there, so it does nothing.

import { h } from "./dom";

const GUARD_MS = 400;
/** In pixels. */
const REACH = 20;

let lastTap: PointerEvent | undefined;
let guardedTap: PointerEvent | undefined;
let isSecondTap = false;

/** By the taps' own times, since a page that has stalled hears of the second one late. */
function followsGuardedTap({ timeStamp, clientX, clientY }: PointerEvent): boolean {
  if (!guardedTap || timeStamp - guardedTap.timeStamp >= GUARD_MS) return false;
  return Math.hypot(clientX - guardedTap.clientX, clientY - guardedTap.clientY) < REACH;
}

/** Guards every button and link, except within an element that has `data-repeats`. */
export function guardTaps(): void {
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, handle, true);
  const ignore = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  on("pointerdown", (event) => {
    isSecondTap = followsGuardedTap(event);
  });
  for (const type of ["pointerdown", "mousedown", "pointerup"] as const)
    on(type, (event) => isSecondTap && ignore(event));
  on("pointerup", (event) => {
    lastTap = event;
  });
  on("click", (event) => {
    const control = (event.target as Element).closest("button, a");
    if (isSecondTap) ignore(event);
    else if (control && !control.closest("[data-repeats]")) raiseShield();
    isSecondTap = false;
  });
  on("keydown", (event) => {
    lastTap = undefined;
    isSecondTap = false;
    // A held key would press a button, and then the one that takes its focus.
    if (event.repeat && event.key === "Enter") ignore(event);
  });
}

/** Ignores a second tap where the last one was. Call it when a tap changes what lies under it. */
export function raiseShield(): void {
  if (!lastTap) return;
  guardedTap = lastTap;
  lastTap = undefined;
  // A tap on a frame never reaches this page's listeners, so a small shield lies over the place too.
  const shield = h("div", { class: "shield" });
  shield.style.setProperty("translate", `${guardedTap.clientX}px ${guardedTap.clientY}px`);
  // The focus stays where the first tap put it.
  shield.onmousedown = (event) => event.preventDefault();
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
