// The rows under the form: work that is kept whatever becomes of the form.

import { button, byId, fill, h } from "../shared/ui/dom";

export interface Kept {
  name: string;
  facts: string[];
  actions: [label: string, act: () => void][];
}

function row({ name, facts, actions }: Kept): HTMLElement {
  const note = h("span", { class: "note" }, facts.filter(Boolean).join(" · "));
  const buttons = actions.map(([label, act]) =>
    button({ class: "chip", "aria-label": `${label}: ${name}` }, act, label),
  );
  return h("li", { class: "row" }, h("p", {}, h("strong", {}, name), note), ...buttons);
}

export function drawShelf(id: string, heading: string, items: Kept[]): void {
  byId(id).hidden = !items.length;
  fill(byId(id), h("h2", {}, heading), h("ul", {}, ...items.map(row)));
}
