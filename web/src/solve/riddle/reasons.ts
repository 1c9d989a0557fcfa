// Why the answer is what it is: steps, the codes left after each clue, and any code checked.

import type { RiddleView } from "../../../generated/types";
import { ask, askLatest } from "../../shared/engine/tools";
import { argument } from "../../shared/ui/argument";
import { button, fill, h } from "../../shared/ui/dom";
import { grouped, problemOf } from "../../shared/ui/text";

/** One step for each press, so that a nudge need not give the answer away. */
export function steps(id: string): HTMLElement {
  const list = h("ol", { class: "walk", "aria-live": "polite" });
  const note = h("p", { class: "note", tabindex: -1 }, "Stuck? Take one step at a time.");
  let all: string[] | undefined;
  const advance = async () => {
    try {
      all ??= (await askLatest("workedSolution", id)).steps;
    } catch (error) {
      return fill(note, problemOf(error));
    }
    const step = all[list.children.length];
    if (step) list.append(h("li", {}, ...argument(step)));
    const isDone = list.children.length === all.length;
    fill(
      note,
      isDone ? "That is as far as the clues go." : `Step ${list.children.length} of ${all.length}.`,
    );
    fill(next, "Next step");
    if (isDone) note.focus();
    next.hidden = isDone;
  };
  const next = button({ class: "plain" }, advance, "First step");
  return h("div", { class: "stack" }, list, h("div", { class: "row paced" }, next, note));
}

/** Bars on a logarithmic scale, since each clue strikes out most of what is left. */
export function dwindling(remaining: number[]): HTMLElement {
  const rows = remaining.map((left, clue) => {
    const bar = h("i");
    bar.style.setProperty("width", `${(100 * Math.log1p(left)) / Math.log1p(remaining[0] ?? 1)}%`);
    const when = clue ? `After clue ${clue}` : "At first";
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
      const riddle = { id: writtenId, reading: reading?.name ?? null };
      const objections = await ask("checkCode", { riddle, code });
      [broken, lines] = [objections?.clues, objections?.texts ?? []];
    } catch (error) {
      lines = [problemOf(error)];
    }
    if (code !== input.value) return;
    light(broken);
    fill(reply, ...lines.map((line) => h("p", {}, line)));
  };
  return h(
    "div",
    { class: "stack" },
    h("label", { class: "field" }, "Why not…? Check any code", input),
    reply,
  );
}
