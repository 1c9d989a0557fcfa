// Why the answer is what it is: steps, the codes left after each clue, and any code checked.

import type { Idea, LockView, RiddleView } from "../../../generated/types";
import { ask, askLatest } from "../../shared/engine/tools";
import { Board } from "../../shared/reasoning/board";
import { openGuide } from "../../shared/reasoning/guide";
import { button, fill, h } from "../../shared/ui/dom";
import { field, stack } from "../../shared/ui/parts";
import { grouped, problemOf } from "../../shared/ui/text";
import { toastError } from "../../shared/ui/toast";
import { say } from "../../shared/words/say";

/** A line for each press, so that a nudge need not give the answer away. */
export function steps(lock: LockView): HTMLElement {
  const note = h("p", { class: "note", tabindex: -1 }, say("riddle-one-line"));
  const teach = ({ name }: Idea): unknown => openGuide(ask, name).catch(toastError);
  const begin = async (): Promise<void> => {
    try {
      const { steps } = await askLatest("workedSolution", lock.id);
      if (!steps.length) return fill(note, say("riddle-no-steps"));
      const board = new Board(lock);
      fill(place, board.element);
      board.walk(steps, teach);
    } catch (error) {
      fill(note, problemOf(error));
    }
  };
  const start = button({ class: "plain" }, begin, say("riddle-first-step"));
  const place = h("div", {}, h("div", { class: "row paced" }, start, note));
  return place;
}

/** Bars on a logarithmic scale, since each clue strikes out most of what is left. */
export function dwindling(remaining: number[]): HTMLElement {
  const rows = remaining.map((left, clue) => {
    const bar = h("i");
    bar.style.setProperty("width", `${(100 * Math.log1p(left)) / Math.log1p(remaining[0] ?? 1)}%`);
    const when = clue ? say("riddle-after-clue", { clue }) : say("riddle-at-first");
    return h("li", {}, h("span", {}, when), h("b", {}, grouped(left)), bar);
  });
  return h("ol", { class: "bars" }, ...rows);
}

export function whyNot(
  { writtenId, reading, lock }: RiddleView,
  light: (broken?: number[]) => void,
): HTMLElement {
  const input = h("input", {
    autocomplete: "off",
    inputmode: lock.symbols === "digit" && "numeric",
  });
  const reply = h("div", { "aria-live": "polite" });
  input.oninput = async () => {
    const code = input.value;
    let lines: string[] = [];
    let broken: number[] | undefined;
    try {
      const request = { id: writtenId, reading: reading?.name ?? null, code };
      const objections = await ask("checkCode", request);
      [broken, lines] = [objections?.clues, objections?.texts ?? []];
    } catch (error) {
      lines = [problemOf(error)];
    }
    if (code !== input.value) return;
    light(broken);
    fill(reply, ...lines.map((line) => h("p", {}, line)));
  };
  return stack(field(say("riddle-why-not"), input), reply);
}
