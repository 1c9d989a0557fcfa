// A riddle as it was understood, and beside it what it comes to.

import type { Reading, RiddleView } from "../../../generated/types";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h } from "../../shared/ui/dom";
import { counted } from "../../shared/ui/text";
import { state } from "../state";
import { changeClue, solveRiddle } from "./actions";
import { adviceCard, advise, focusAdvice } from "./advice";
import { answerCards, titleOf } from "./answer";
import { clueCard, light } from "./cards";
import { clueEditor } from "./editor";
import { drawUnread, unreadCard } from "./unread";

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
  const first = riddleView?.unread.length ? unreadCard : jump;
  return work.riddle ? { question: [first, clues, status], answer } : { question: [], answer: [] };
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
  drawUnread(riddle, focusAnswer);
  fill(summary, withSymbols(`${lock.summary}. Tap a clue to correct it.`));
  list.style.setProperty("--wheels", `${lock.wheels}`);
  fill(list, ...lock.clues.map((clue, at) => clueCard(lock, clue, at, () => editor.correct(at))));
  const choose = (reading: Reading | null): unknown => solveRiddle(reading).then(focusAnswer);
  answer = answerCards(riddle, choose, (lit) => light(list, lit));
  if (isOpenEnded(riddle)) {
    answer.splice(state.work.origin === "tapped" ? 0 : 1, 0, adviceCard);
    advise(riddle, followVerdict);
  }
}

function isOpenEnded({ isExact, remaining, unread }: RiddleView): boolean {
  return isExact && !unread.length && (remaining.at(-1) ?? 0) > 1;
}

/** Whoever has played along this far is after the code, so it is not hidden from them. */
function followVerdict(): void {
  if (state.riddleView && isOpenEnded(state.riddleView)) focusAdvice();
  else {
    focusAnswer();
    answer[0]?.querySelector<HTMLElement>(".reveal")?.click();
  }
}

function ignoredLines(riddle: RiddleView): (HTMLElement | false)[] {
  const { assumed, ignored, moreIgnored } = riddle;
  // Where there is advice, that says it.
  const symbols = !isOpenEnded(riddle) && riddle.assumedSymbols;
  // Taps have rewritten the text that the numbers belong to.
  const label = (how: string, line: number): string =>
    state.work.origin === "tapped" ? `${how}: ` : `${how} line ${line}: `;
  return [
    !!symbols && h("p", { class: "assumed" }, withSymbols(symbols)),
    ...assumed.map(({ line, text }) =>
      h("p", { class: "assumed" }, label("Assumed the meaning of", line), h("q", {}, text)),
    ),
    ...ignored.map(({ line, text }) => h("p", {}, label("Ignored", line), h("q", {}, text))),
    moreIgnored > 0 && h("p", {}, `Ignored ${counted(moreIgnored, "more line")}.`),
  ];
}

function focusAnswer(): void {
  if (answer[0] === adviceCard) focusAdvice();
  else answer[0]?.querySelector("h2")?.focus();
}
