// A piece that may be a clue and was not read, with the ways to say what it means.

import type { ClueChange, ClueView, RiddleView } from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h } from "../../shared/ui/dom";
import { group, stack } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { selectLine } from "../box";
import { state } from "../state";
import { edit } from "./actions";
import { statementBuilder } from "./builder";
import { verdictParts } from "./cards";

interface Piece {
  row: number | null;
  number: number;
  line: number;
  quote: string;
  cause: string;
  guess: string | null;
}

/** One piece is open at a time. */
export function unreadPiece(
  { writtenId }: RiddleView,
  { row, number, line, quote, cause, guess }: Piece,
  isOpen: boolean,
  moveOn: () => void,
): HTMLElement {
  const note = h("p", { class: "note" }, problemOf(cause));
  const refuse = (error: unknown): void => fill(note, problemOf(error));
  const mend = (change: ClueChange): Promise<void> => edit({ row, change }).then(moveOn, refuse);

  const verdictsOn = (typed: string): HTMLElement => {
    const verdicts = group("verdicts", say("riddle-verdict-on", { guess: typed }));
    const choice = (clue: ClueView): HTMLElement => {
      const change = { guess: { guess: typed, bulls: clue.bulls, cows: clue.cows } };
      return button({ class: "plain" }, () => mend(change), ...verdictParts(clue));
    };
    const { riddle } = state.work;
    if (riddle)
      ask("verdicts", { riddle, row, typed }).then(
        ({ cards }) => fill(verdicts, ...cards.map(choice)),
        refuse,
      );
    const question = h("p", {}, withSymbols(say("riddle-what-of", { guess: typed })));
    return stack(question, verdicts);
  };

  const body = h("div", { class: "stack" });
  const showWays = (): void => {
    if (body.hasChildNodes()) return;
    const others = h(
      "div",
      { class: "row" },
      button({ class: "plain" }, () => selectLine(line), say("riddle-rewrite")),
      button({ class: "plain" }, () => mend("remove"), say("solve-leave-out")),
    );
    const builder = () => statementBuilder(writtenId, quote, (tapped) => mend({ tapped }));
    fill(body, note, guess ? verdictsOn(guess) : builder(), others);
  };
  const heading = [
    h("span", { class: "number" }, `${number}`),
    h("q", {}, withSymbols(quote)),
    h("b", {}, say("riddle-mend")),
  ];
  const piece = h("details", { name: "unread", open: isOpen }, h("summary", {}, ...heading), body);
  piece.ontoggle = showWays;
  if (isOpen) showWays();
  return h("li", { class: "unread" }, piece);
}
