import type { ClueView, LockView } from "../../../generated/types";
import { h, range } from "../ui/dom";
import { phrase } from "../words/phrase";

/** A code as a screen reader should say it: "6, 8, 2". */
export function spoken(lock: LockView, symbols: ArrayLike<number>): string {
  return Array.from(symbols, (symbol) => lock.alphabet[symbol]).join(", ");
}

/** The symbols that a wheel has, as they come round. */
export function symbolsOn(lock: LockView, wheel: number): number[] {
  return lock.wheelSymbols?.[wheel] ?? range(lock.alphabet.length);
}

export function tile(symbol: string | undefined): HTMLElement {
  return h("span", { class: "tile", "data-symbol": symbol }, symbol);
}

/** A row's tiles, one for each wheel. */
export function tilesOf(row: HTMLElement): HTMLElement[] {
  return [...row.querySelectorAll<HTMLElement>(".tile")];
}

/** One clue: as one focus stop that ticks it off, or only to look at. */
export function clueRow(
  lock: LockView,
  clue: ClueView,
  index: number,
  kind?: "picture",
): HTMLElement {
  const { guess, bulls, cows, text, brief } = clue;
  const tiles = guess.map((symbol) => tile(lock.alphabet[symbol]));
  const peg = (place: number) =>
    h("i", { class: `peg ${place < bulls ? "bull" : place < bulls + cows ? "cow" : ""}` });
  const isGuess = guess.length > 0;
  const number = index + (lock.firstNumber ?? 1) || "";
  const name = phrase(number ? "{markup-clue}" : "{markup-rule}", number);
  const label = `${name}: ${isGuess ? `${spoken(lock, guess)}: ` : ""}${text}`;
  return h(
    kind ? "div" : "button",
    {
      class: "clue",
      role: kind ? "img" : "checkbox",
      "aria-checked": !kind && "false",
      "aria-label": label,
    },
    h("span", { class: "number" }, `${number}`),
    isGuess && h("span", { class: "tiles", translate: "no" }, ...tiles),
    isGuess && h("span", { class: "pegs" }, ...range(guess.length).map(peg)),
    h("span", { class: "brief" }, brief),
    !isGuess && h("span", { class: "full" }, text),
  );
}
