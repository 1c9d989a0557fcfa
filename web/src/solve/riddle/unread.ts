// A card for each line that may be a clue and was not read.

import type { ClueView, RiddleView, UnreadLine } from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h } from "../../shared/ui/dom";
import { counted, problemOf } from "../../shared/ui/text";
import { selectLine } from "../box";
import { mend } from "./actions";
import { verdictParts } from "./cards";

/** The next come up as these are dealt with. */
const MAX_SHOWN = 5;

const heading = h("h2", { tabindex: -1 });
const list = h("ol", { class: "unread" });
export const unreadCard = h(
  "section",
  { class: "card stack riddle", "aria-label": "Unread lines" },
  heading,
  list,
);

/** `onFinished` is for when the last line has been dealt with. */
export function drawUnread(riddle: RiddleView, onFinished: () => void): void {
  const moveOn = (): void => (unreadCard.isConnected ? heading.focus() : onFinished());
  fill(heading, `${counted(riddle.unread.length, "line")} to check`);
  fill(list, ...riddle.unread.slice(0, MAX_SHOWN).map((line) => card(riddle, line, moveOn)));
}

function card({ writtenId }: RiddleView, line: UnreadLine, moveOn: () => void): HTMLElement {
  const { guess } = line;
  const cause = h("p", { class: "note" }, problemOf(line.cause));
  const verdicts = h("div", {
    class: "verdicts",
    role: "group",
    "aria-label": `Verdict on ${guess}`,
  });
  const choice = (typed: string, clue: ClueView): HTMLElement => {
    const change = { guess: { guess: typed, bulls: clue.bulls, cows: clue.cows } };
    const give = (): unknown => mend(line, change).then(moveOn, (it) => fill(cause, problemOf(it)));
    return button({ class: "plain" }, give, ...verdictParts(clue));
  };
  if (guess)
    ask("verdicts", { id: writtenId, index: null, typed: guess }).then(
      ({ cards }) => fill(verdicts, ...cards.map((clue) => choice(guess, clue))),
      (error) => fill(cause, problemOf(error)),
    );
  return h(
    "li",
    { class: "stack" },
    h("p", {}, `Line ${line.line}: `, h("q", {}, line.text)),
    cause,
    guess && h("p", {}, "What does it say of ", h("b", {}, withSymbols(guess)), "?"),
    guess && verdicts,
    h(
      "div",
      { class: "row" },
      button({ class: "plain" }, () => selectLine(line.line), "Rewrite it"),
      button({ class: "plain" }, () => mend(line, null).then(moveOn), "Leave it out"),
    ),
  );
}
