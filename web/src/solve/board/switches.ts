// The choices and warnings around a board.

import type { BoardWarning } from "../../../generated/BoardWarning";
import { choice } from "../../shared/choice";
import { button, h } from "../../shared/dom";
import { sentence } from "../../shared/messages";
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

export function caution(
  { line, message, place, suggestion }: BoardWarning,
  correct: (place: Place, code: string) => void,
): HTMLElement {
  const mend = place && suggestion && (() => correct(place, suggestion));
  return h(
    "p",
    { class: "caution" },
    sentence(line ? `line ${line}: ${message}` : message).replace("?.", "?"),
    mend && button({ class: "plain" }, mend, `Make it ${suggestion}`),
  );
}
