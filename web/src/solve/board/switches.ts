// The choices and warnings around a board.

import type { BoardWarning, Goal } from "../../../generated/types";
import { choice, numberOptions, type Option } from "../../shared/ui/choice";
import { button, h } from "../../shared/ui/dom";
import { sentence } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { correct, resize, setBuffer, setGoal } from "./actions";
import type { Scene } from "./terminal";

const SIDES = [4, 5, 6, 7, 8].map((value) => ({ value, label: `${value}×${value}` }));
const GOALS: Option<Goal>[] = [
  { value: "most", label: say("terminal-goal-most") },
  { value: "priority", label: say("terminal-goal-last") },
];

/** The switches for buffer, size and goal. They go above the grid while one needs an answer. */
export function switches({ entry, goal, canResize }: Scene): HTMLElement {
  const { grid, buffer, rewards } = entry;
  const sizes = new Set([4, 5, 6, 7, 8, 9, 10, buffer ?? 4]);
  const buffers = numberOptions(...sizes);
  const isUnfinished = grid.flat().includes("");
  return h(
    "div",
    { class: isUnfinished || !buffer ? "row asking" : "row" },
    choice(say("terminal-buffer"), buffers, buffer, setBuffer),
    canResize && choice(say("terminal-grid"), SIDES, grid.length, resize),
    !isUnfinished && !rewards && choice(say("terminal-goal"), GOALS, goal, setGoal),
  );
}

/** Warnings are told one by one, except a picture's doubtful codes, which are marked on the board. */
export function cautions(
  doubts: BoardWarning[],
  warnings: BoardWarning[],
): (HTMLElement | false)[] {
  const caution = ({ line, message, place, suggestion }: BoardWarning) => {
    const mend = place && suggestion && (() => correct(place, suggestion));
    const offer =
      mend && button({ class: "plain" }, mend, say("terminal-make-it", { code: suggestion }));
    return h(
      "p",
      { class: "caution spread" },
      line ? say("terminal-on-line", { line, warning: message }) : sentence(message),
      offer,
    );
  };
  const doubt = say("terminal-doubts");
  const told = [...doubts.filter(({ place }) => !place), ...warnings];
  return [
    doubts.some(({ place }) => place) && h("p", { class: "caution spread" }, doubt),
    ...told.map(caution),
  ];
}
