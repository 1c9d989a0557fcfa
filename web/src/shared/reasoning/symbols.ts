import { h } from "../ui/dom";

const COLOUR = new RegExp(`([${BUILT.colours}])`, "u");

/** A sentence, with each colour in it drawn as it is on a tile. */
export function withSymbols(text: string): HTMLElement {
  const part = (piece: string, index: number): Node | string =>
    index % 2 ? h("span", { class: "symbol", "data-symbol": piece }, piece) : piece;
  return h("span", {}, ...text.split(COLOUR).map(part));
}
