// A riddle as it was understood, and beside it what it comes to.

import type { Reading, RiddleView } from "../../../generated/types";
import { button, fill, h } from "../../shared/ui/dom";
import { counted } from "../../shared/ui/text";
import { state } from "../state";
import { changeClue, solveRiddle } from "./actions";
import { answerCards, titleOf } from "./answer";
import { clueCard, light } from "./cards";
import { clueEditor } from "./editor";

const summary = h("p", { class: "note" });
const list = h("ol", { class: "cards" });
const ignored = h("div", { class: "note ignored" });
const editor = clueEditor(changeClue);
const clues = h(
  "section",
  { class: "card stack riddle", "aria-label": "Clues" },
  h("h2", {}, "The clues, as understood"),
  summary,
  list,
  editor.element,
  ignored,
);
const status = h("p", { class: "unseen", role: "status" });
/** On a phone the answer is below the clues, out of sight. */
const jump = button({ class: "strong jump" }, focusAnswer);

let drawn: RiddleView | null | undefined;
let answer: HTMLElement[] = [];

export const addClue = editor.add;

export function drawRiddle(): Record<"question" | "answer", HTMLElement[]> {
  const { work, riddleView } = state;
  if (work.origin !== "tapped" && riddleView !== drawn) editor.close();
  // The answer's cards hold the steps that were taken, so they last as long as it does.
  if (riddleView !== drawn) draw(riddleView);
  drawn = riddleView;
  return work.riddle ? { question: [jump, clues, status], answer } : { question: [], answer: [] };
}

function draw(riddle: RiddleView | null): void {
  editor.follow(riddle);
  jump.hidden = !riddle;
  fill(status, riddle && titleOf(riddle));
  fill(jump, riddle && `${titleOf(riddle)} ↓`);
  fill(ignored, ...(riddle ? ignoredLines(riddle) : []));
  if (!riddle) {
    fill(summary, "Type a guess, then tap what the riddle says of it.");
    fill(list);
    answer = [];
    return;
  }
  const { lock } = riddle;
  fill(summary, `${lock.summary}. Tap a clue to correct it.`);
  list.style.setProperty("--wheels", `${lock.wheels}`);
  fill(list, ...lock.clues.map((clue, at) => clueCard(lock, clue, at, () => editor.correct(at))));
  const choose = (reading: Reading | null): unknown => solveRiddle(reading).then(focusAnswer);
  answer = answerCards(riddle, choose, (lit) => light(list, lit));
}

function ignoredLines({ ignored, moreIgnored }: RiddleView): (HTMLElement | false)[] {
  // Taps have rewritten the text that the numbers belong to.
  const label = (line: number): string =>
    state.work.origin === "tapped" ? "Ignored: " : `Ignored line ${line}: `;
  return [
    ...ignored.map(({ line, text }) => h("p", {}, label(line), h("q", {}, text))),
    moreIgnored > 0 && h("p", {}, `Ignored ${counted(moreIgnored, "more line")}.`),
  ];
}

function focusAnswer(): void {
  answer[0]?.querySelector("h2")?.focus();
}
