import { updateButton } from "../shared/site/refusal";
import { button, byId, fill, h } from "../shared/ui/dom";
import { row } from "../shared/ui/parts";
import { say } from "../shared/words/say";
import { leaveOut, open } from "./actions";
import { drawBoard } from "./board/view";
import { box, selectLine } from "./box";
import { drawKind } from "./kinds";
import { drawRiddle } from "./riddle/view";
import { labelOf } from "./shelf";
import { NO_WORK, type State, state } from "./state";
import { bringIntoView } from "./viewport";

const fromMessage = h("p", { class: "note" }, say("solve-from-message"));
const refusal = h("section", { class: "card stack", "aria-label": say("solve-problem") });
const several = h("section", { class: "card stack", "aria-label": say("solve-several") });
let drawn: Partial<State> = {};

export function redraw(): void {
  const { work, shelf, problem, isFromMessage, others } = state;
  // Setting the same value again would move the caret.
  if (work.text !== drawn.work?.text && box.value !== work.text) box.value = work.text;
  if (shelf !== drawn.shelf) {
    const ways = shelf.map((kept) => button({}, () => open(kept), labelOf(kept)));
    fill(byId("shelf"), ways.length > 0 && say("solve-back-to"), ...ways);
  }
  if (problem && problem !== drawn.problem) drawRefusal(problem);
  if (others !== drawn.others) drawOthers(others);
  drawn = { ...state };

  drawKind();
  const [riddle, board] = [drawRiddle(), drawBoard()];
  const isRefused = problem && !work.board;
  const question = [
    isRefused && refusal,
    isFromMessage && fromMessage,
    others.length > 0 && several,
  ];
  place("question", [...question, ...riddle.question, ...board.question]);
  place("answer", [...riddle.answer, ...board.answer]);
  const news = riddle.news ?? board.news;
  if (news) bringIntoView(news);
}

/** Moves only what must move, since an element that is put back loses the focus. */
function place(id: string, wanted: (HTMLElement | false | null)[]): void {
  const [parent, parts] = [byId(id), wanted.filter((part) => !!part)];
  for (const child of [...parent.children])
    if (!parts.includes(child as HTMLElement)) child.remove();
  for (const [index, part] of parts.entries())
    if (parent.children[index] !== part) parent.insertBefore(part, parent.children[index] ?? null);
}

function drawRefusal({ message, line, isNewer }: NonNullable<State["problem"]>): void {
  const ways = !!line && [
    button({ class: "plain" }, () => selectLine(line), say("solve-go-to-line", { line })),
    button({ class: "plain" }, () => leaveOut(line), say("solve-leave-out")),
  ];
  fill(
    refusal,
    h("p", { class: "problem", role: "alert" }, message),
    ways && row(...ways),
    isNewer && row(updateButton()),
  );
}

function drawOthers(others: string[]): void {
  const way = (text: string, at: number): HTMLElement =>
    button(
      { class: "plain" },
      () => open({ ...NO_WORK, text }),
      say("solve-other-riddle", { number: at + 2 }),
    );
  fill(
    several,
    h("p", {}, say("solve-first-of-several", { count: others.length + 1 })),
    row(...others.map(way)),
  );
}
