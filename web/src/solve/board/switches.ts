// The choices and warnings around a board.

import type { BoardWarning } from "../../../generated/BoardWarning";
import { choice } from "../../shared/choice";
import { button, h } from "../../shared/dom";
import type { Place } from "./entry";
import type { Scene, Taps } from "./terminal";

const SIDES = [4, 5, 6, 7, 8].map((value) => ({ value, label: `${value}×${value}` }));
const GOALS = [
  { value: false, label: "The most" },
  { value: true, label: "The last" },
];

/** They stand above the grid while one of them needs an answer. */
export function switches({ entry, byPriority }: Scene, taps: Taps): HTMLElement {
  const { grid, buffer, rewards } = entry;
  const sizes = new Set([4, 5, 6, 7, 8, 9, 10, buffer ?? 4]);
  const buffers = [...sizes].map((value) => ({ value, label: `${value}` }));
  const isUnfinished = grid.flat().includes("");
  return h(
    "div",
    { class: isUnfinished || !buffer ? "row asking" : "row" },
    choice("Buffer slots", buffers, buffer, taps.setBuffer),
    isUnfinished
      ? choice("Grid", SIDES, grid.length, taps.resize)
      : !rewards && choice("Daemons to favour", GOALS, byPriority, taps.setGoal),
  );
}

/** A text's warnings are told line by line. A picture's are all marked on the board. */
export function cautions(
  warnings: BoardWarning[],
  correct: (place: Place, code: string) => void,
): (HTMLElement | false)[] {
  const caution = ({ line, message, place, suggestion }: BoardWarning) => {
    const mend = place && suggestion && (() => correct(place, suggestion));
    const offer = mend && button({ class: "plain" }, mend, `Make it ${suggestion}`);
    return h("p", { class: "caution" }, `Line ${line}: ${message}`, offer);
  };
  const doubt = "The codes marked ? were hard to read. Tap one to confirm or correct it.";
  return [
    warnings.some(({ line }) => !line) && h("p", { class: "caution" }, doubt),
    ...warnings.filter(({ line }) => line).map(caution),
  ];
}
