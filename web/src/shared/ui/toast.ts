import { hasWords, say } from "../words/say";
import { button, h } from "./dom";
import { problemOf } from "./text";

const BRIEF_MS = 5_000;

/** A notice that stays until it is dismissed. */
export function toast(message: string, action?: HTMLElement): HTMLElement {
  document.querySelector(".toast")?.remove();
  const dismiss = button(
    { "aria-label": hasWords() ? say("site-dismiss") : "Dismiss" },
    () => notice.remove(),
    "✕",
  );
  const notice = h("div", { class: "toast", role: "alert" }, h("p", {}, message), action, dismiss);
  // Nothing outside an open dialog can be pressed.
  (document.querySelector("dialog[open]") ?? document.querySelector("main"))?.append(notice);
  return notice;
}

/** Good news, which can go by itself. */
export function toastBriefly(message: string, action?: HTMLElement): void {
  const notice = toast(message, action);
  notice.classList.add("brief");
  setTimeout(() => notice.remove(), BRIEF_MS);
}

/** For work that was removed or replaced. */
export function toastWithUndo(message: string, undo: () => void): HTMLElement {
  const press = (): void => {
    notice.remove();
    undo();
  };
  const notice = toast(message, button({}, press, say("site-undo")));
  return notice;
}

/** An Undo that expires, for when it would give secrets away to the next player. */
export function toastWithBriefUndo(message: string, undo: () => void): HTMLElement {
  const notice = toastWithUndo(message, undo);
  setTimeout(() => notice.remove(), BRIEF_MS);
  return notice;
}

export function toastError(error: unknown): void {
  toast(problemOf(error));
}
