import { h } from "../ui/dom";

const COLOUR = new RegExp(`([${BUILT.colours}])`, "u");

/** An arrow or a colour within text, in the shape that it has on a tile. */
export function drawnSymbol(symbol: string): HTMLElement {
  return h("span", { class: "symbol", "data-symbol": symbol }, symbol);
}

/** A sentence, with each colour in it drawn as it is on a tile. */
export function withSymbols(text: string): HTMLElement {
  const parts = text.split(COLOUR).map((piece, index) => (index % 2 ? drawnSymbol(piece) : piece));
  return h("span", {}, ...parts);
}
