import { button, h } from "../../shared/ui/dom";

/** A button in the terminal's look. `classes` may add "main" and "away". */
export function key(label: string, onPress: () => void, classes = ""): HTMLElement {
  return button({ class: `key ${classes}` }, onPress, label);
}

export function keyRow(...keys: (HTMLElement | false)[]): HTMLElement {
  return h("div", { class: "actions" }, ...keys);
}
