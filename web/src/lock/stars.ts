import { h, range } from "../shared/ui/dom";
import { say } from "../shared/words/say";

export function stars(count: number): HTMLElement {
  const each = range(3).map((star) => h("span", {}, star < count ? "★" : "☆"));
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": say("padlock-stars", { count }) },
    ...each,
  );
}
