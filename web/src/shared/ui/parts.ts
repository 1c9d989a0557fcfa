// Small pieces of markup that several pages use.

import { h } from "./dom";

export function columnHeads(...names: (string | false)[]): (HTMLElement | false)[] {
  return names.map((name) => name !== false && h("th", { scope: "col" }, name));
}

/** The children of a `dl`, from pairs of a term and its description. */
export function definitions(pairs: (Node | string)[][]): HTMLElement[] {
  return pairs.flatMap(([term, description]) => [h("dt", {}, term), h("dd", {}, description)]);
}

/** A labelled number for a `dl`, in a box of its own. */
export function figure(label: string, value: string): HTMLElement {
  return h("div", {}, ...definitions([[label, value]]));
}

export function row(...children: (Node | false | null)[]): HTMLElement {
  return h("div", { class: "row" }, ...children);
}

export function stack(...children: (Node | false | null)[]): HTMLElement {
  return h("div", { class: "stack" }, ...children);
}

/** A control under its label. */
export function field(label: Node | string, control: HTMLElement): HTMLElement {
  return h("label", { class: "field" }, label, control);
}

/** Controls that a screen reader announces under one label. */
export function group(className: string, label: string): HTMLElement {
  return h("div", { class: className, role: "group", "aria-label": label });
}
