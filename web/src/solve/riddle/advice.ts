// Playing along with a live game: the guess to try, and a tap on the verdict that came back.

import type { ClueView, NextGuess, RiddleView } from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h, set } from "../../shared/ui/dom";
import { group } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { toastError } from "../../shared/ui/toast";
import { say } from "../../shared/words/say";
import { edit } from "./actions";
import { verdictParts } from "./cards";

const words = h("p", { class: "advised", role: "status", tabindex: -1 });
const assurance = h("p", { class: "note" });
const verdicts = group("verdicts", say("riddle-came-back"));
/** One card is reused for every guess, so that the page does not jump. */
export const adviceCard = h(
  "section",
  { class: "card stack riddle", "aria-label": say("riddle-next-guess") },
  h("h2", {}, say("riddle-next-guess")),
  words,
  assurance,
  h("p", {}, say("riddle-tap-verdict")),
  verdicts,
);

let advised: string | undefined;

/** `onAnswered` is called once a verdict has joined the clues. */
export async function advise(riddle: RiddleView, onAnswered: () => void): Promise<void> {
  const { lock, assumedSymbols } = riddle;
  advised = lock.id;
  set(adviceCard, { "aria-busy": "true" });
  const verdict = ({ guess }: NextGuess, [clue, left]: [ClueView, number]): HTMLElement => {
    const give = (): void => {
      if (adviceCard.ariaBusy) return;
      set(adviceCard, { "aria-busy": "true" });
      const change = { guess: { guess, bulls: clue.bulls, cows: clue.cows } };
      edit({ row: null, change }, true).then(onAnswered, toastError);
    };
    const outcome = h("small", {}, say("riddle-codes-left", { count: left }));
    return button({ class: left ? "plain" : "plain untrue" }, give, ...verdictParts(clue), outcome);
  };
  try {
    const advice = await ask("advise", lock.id);
    if (!advice || advised !== lock.id) return;
    fill(words, withSymbols(advice.text));
    // Nothing is proven of a lock that was only guessed at.
    fill(assurance, assumedSymbols ? withSymbols(assumedSymbols) : advice.assurance);
    fill(verdicts, ...advice.verdicts.map((each) => verdict(advice, each)));
    set(adviceCard, { "aria-busy": false });
  } catch (error) {
    fill(words, problemOf(error));
  }
}

export function focusAdvice(): void {
  words.focus({ preventScroll: true });
  adviceCard.scrollIntoView({ block: "nearest" });
}
