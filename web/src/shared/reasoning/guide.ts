// The guide to the techniques, each with a tiny lock to try.

import type { Lesson } from "../../../generated/types";
import type { ask } from "../engine/tools";
import { openDialog } from "../ui/dialog";
import { button, fill, h } from "../ui/dom";
import { problemOf } from "../ui/text";
import { say } from "../words/say";
import { Board } from "./board";

/** Takes the page's `ask`, since importing it into another bundle would start a second worker. */
export async function openGuide(tools: typeof ask, name?: string): Promise<void> {
  const lessons = await tools("guide", null);
  if (document.querySelector(".guide")) return;
  const page = h("div", { class: "guide" });
  const show = (lesson: Lesson | undefined): void => {
    const all = button({ class: "pill" }, () => show(undefined), say("walk-all-techniques"));
    fill(page, ...(lesson ? [...lessonParts(tools, lesson), all] : lessons.map(entry)));
    page.querySelector<HTMLElement>("h3, button")?.focus();
  };
  const entry = (lesson: Lesson): HTMLElement =>
    button({ class: "pill entry" }, () => show(lesson), lesson.idea.title);
  openDialog(say("walk-techniques"), page);
  show(lessons.find(({ idea }) => idea.name === name));
}

function lessonParts(tools: typeof ask, { idea, about, lock }: Lesson): HTMLElement[] {
  const board = new Board(lock);
  const reply = h("p", { role: "status" });
  const input = h("input", { autocomplete: "off", inputmode: "numeric", maxlength: lock.wheels });
  const report = (error: unknown): void => fill(reply, problemOf(error));
  input.oninput = () => {
    const code = input.value;
    tools("checkCode", { id: lock.id, reading: null, code }).then((objections) => {
      if (code === input.value) fill(reply, objections?.texts[0]);
    }, report);
  };
  const walk = (): unknown =>
    tools("workedSolution", lock.id).then(({ steps }) => {
      attempt.remove();
      board.walk(steps);
    }, report);
  const label = h("label", {}, say("walk-your-code"), input);
  const attempt = h(
    "div",
    { class: "attempt" },
    label,
    button({ class: "pill main" }, walk, say("walk-show")),
    reply,
  );
  return [
    h("h3", { tabindex: -1 }, idea.title),
    h("p", {}, about),
    h("p", { class: "note" }, say("walk-task", { summary: lock.summary })),
    board.element,
    attempt,
  ];
}
