import { button, h } from "./dom";
import { messageOf, sentence } from "./messages";

/** A notice that stays until it is dismissed. */
export function toast(message: string): void {
  document.querySelector(".toast")?.remove();
  const notice = h("div", { class: "toast", role: "alert" }, h("p", {}, message));
  notice.append(button({ "aria-label": "Dismiss" }, () => notice.remove(), "✕"));
  (document.querySelector("main") ?? document.body).append(notice);
}

export function toastError(error: unknown): void {
  toast(sentence(messageOf(error)));
}
