// A riddle as it was understood, and beside it what it comes to.

import type { Reading, RiddleView, RiddleWork } from "../../../generated/types";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h } from "../../shared/ui/dom";
import { toastError } from "../../shared/ui/toast";
import { say } from "../../shared/words/say";
import { isGame, state } from "../state";
import { type Cards, NARROW } from "../viewport";
import { chooseReading, undoEdit } from "./actions";
import { adviceCard, advise, focusAdvice } from "./advice";
import { answerCards, titleOf } from "./answer";
import { light } from "./cards";
import { clueEditor } from "./editor";
import { rowsOf } from "./rows";

const heading = h("h2", { tabindex: -1 });
const undo = button({ class: "plain" }, () => undoEdit().catch(toastError), say("riddle-undo"));
const summary = h("p", { class: "note" });
const list = h("ol", { class: "cards" });
const assumption = h("p", { class: "note" });
const editor = clueEditor();
const clues = h(
  "section",
  { class: "card stack riddle", "aria-label": say("riddle-clues") },
  h("div", { class: "spread" }, heading, undo),
  summary,
  list,
  assumption,
  editor.element,
);
const status = h("p", { class: "unseen", role: "status" });
/** On a phone, while clues are tapped in or checked, the answer is below them and out of sight. */
const jump = button({ class: "strong" }, moveOn);

let drawn: { view: RiddleView | null; work: RiddleWork | null } | undefined;
let answer: HTMLElement[] = [];

export const addClue = editor.add;

export function drawRiddle(): Cards {
  const { work, riddleView } = state;
  const isNew = !!riddleView && riddleView !== drawn?.view && !work.riddle?.edits.length;
  // Rebuild only for a new answer, since the cards remember how far the steps were read.
  if (riddleView !== drawn?.view) {
    const isOtherRiddle = work.origin !== "tapped" && work.riddle?.start !== drawn?.work?.start;
    // Undo moves the rows, and the editor may be on one.
    const isUndone = (work.riddle?.edits.length ?? 0) < (drawn?.work?.edits.length ?? 0);
    if (isOtherRiddle || (isUndone && riddleView)) editor.close();
    draw(riddleView);
    drawn = { view: riddleView, work: work.riddle };
  }
  undo.hidden = !work.riddle?.edits.length;
  if (!work.riddle) return { question: [], answer: [] };
  if (!NARROW.matches) return { question: [clues, status], answer };
  const isWhole = work.origin === "tapped" ? isGame(work.riddle) : !riddleView?.unread;
  if (!isWhole) return { question: [jump, clues, status], answer };
  const lead = answer.slice(0, 1);
  return {
    question: [...lead, clues, status],
    answer: answer.slice(1),
    news: isNew ? lead[0] : undefined,
  };
}

function draw(riddle: RiddleView | null): void {
  editor.follow(riddle);
  const toCheck = !!riddle?.unread && say("riddle-to-check", { count: riddle.unread });
  fill(heading, toCheck || say("riddle-understood"));
  jump.hidden = !riddle;
  fill(status, riddle && titleOf(riddle));
  fill(jump, riddle && `${toCheck || titleOf(riddle)} ↓`);
  // If there is advice, its card names the assumed symbols instead.
  const symbols = riddle && !isOpenEnded(riddle) && riddle.assumedSymbols;
  fill(assumption, symbols && withSymbols(symbols));
  assumption.hidden = !symbols;
  if (!riddle) {
    fill(summary, say("riddle-first-clue"));
    fill(list);
    answer = [];
    return;
  }
  const { lock } = riddle;
  fill(summary, withSymbols(say("riddle-summary", { lock: lock.summary })));
  list.style.setProperty("--wheels", `${lock.wheels}`);
  fill(list, ...rowsOf(riddle, { correct: editor.correct, moveOn }));
  const choose = (reading: Reading | null): unknown =>
    chooseReading(reading).then(focusAnswer, toastError);
  answer = answerCards(riddle, choose, (lit) => light(list, lit));
  if (isOpenEnded(riddle)) {
    answer.splice(state.work.origin === "tapped" ? 0 : 1, 0, adviceCard);
    advise(riddle, followVerdict);
  }
}

function isOpenEnded({ isExact, remaining, unread }: RiddleView): boolean {
  return isExact && !unread && (remaining.at(-1) ?? 0) > 1;
}

/** Whoever has played along this far is after the code, so it is not hidden from them. */
function followVerdict(): void {
  if (state.riddleView && isOpenEnded(state.riddleView)) focusAdvice();
  else {
    focusAnswer();
    answer[0]?.querySelector<HTMLElement>(".reveal")?.click();
  }
}

/** To the next piece to check, or else to the answer. */
function moveOn(): void {
  const next = list.querySelector<HTMLElement>(".unread summary");
  if (!next) return void focusAnswer();
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "start" });
}

function focusAnswer(): void {
  if (answer[0] === adviceCard) focusAdvice();
  else answer[0]?.querySelector("h2")?.focus();
}
