import { h } from "../ui/dom";

/** A row in someone's text that is longer than any code must be free to wrap. */
const CODE = new RegExp(`([${BUILT.colours}]{1,${BUILT.mostWheels}})`, "u");

/** An arrow or a colour within text, in the shape that it has on a tile. */
export function drawnSymbol(symbol: string): HTMLElement {
  return h("span", { class: "symbol", "data-symbol": symbol }, symbol);
}

function drawnCode(code: string): HTMLElement {
  return h("span", { class: "drawn-code" }, ...[...code].map(drawnSymbol));
}

/** A sentence, with each colour in it drawn as it is on a tile, and no code cut by a line's end. */
export function withSymbols(text: string): HTMLElement {
  const parts = text.split(CODE).map((piece, index) => (index % 2 ? drawnCode(piece) : piece));
  return h("span", {}, ...parts);
}
