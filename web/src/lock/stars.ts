import { h, range } from "../shared/ui/dom";

export function stars(count: number): HTMLElement {
  const each = range(3).map((star) => h("span", {}, star < count ? "★" : "☆"));
  return h("span", { class: "stars", role: "img", "aria-label": `${count} of 3 stars` }, ...each);
}
