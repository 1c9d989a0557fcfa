// The riddle in the order of its text: each piece, and under it what was made of it.

import type { RiddleView, RowView } from "../../../generated/types";
import { withSymbols } from "../../shared/reasoning/symbols";
import { h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { clueCard } from "./cards";
import { unreadPiece } from "./unread";

const FATES = {
  setting: say("riddle-setting"),
  ignored: say("riddle-ignored"),
  doubted: say("riddle-doubted"),
  leftOut: say("riddle-left-out"),
};

interface RowEvents {
  correct(row: number): void;
  /** An unread piece has been dealt with. */
  moveOn(): void;
}

function quoted(quote: string, fate?: string | false): HTMLElement | false {
  const parts = [fate && h("b", {}, fate), " ", quote && h("q", {}, withSymbols(quote))];
  return !!(quote || fate) && h("p", { class: "quote note" }, ...parts);
}

export function rowsOf(riddle: RiddleView, { correct, moveOn }: RowEvents): HTMLElement[] {
  const firstUnread = riddle.rows.find(({ made }) => made.kind === "unread");
  const item = (view: RowView): HTMLElement => {
    const { row, quote, made } = view;
    if (made.kind === "unread")
      return unreadPiece(riddle, { ...made, row, quote }, view === firstUnread, moveOn);
    if (made.kind !== "clue") return h("li", { class: made.kind }, quoted(quote, FATES[made.kind]));
    const how = made.isAssumed
      ? say("riddle-assumed")
      : made.isMended && !!quote && say("riddle-mended");
    const card = clueCard(riddle.lock, made, row === null ? null : () => correct(row));
    const marks = { class: made.isAssumed && "assumed", "data-clue": made.index };
    return h("li", marks, quoted(quote, how), card);
  };
  const more = h("li", { class: "note" }, say("riddle-more-pieces", { count: riddle.moreRows }));
  return [...riddle.rows.map(item), ...(riddle.moreRows ? [more] : [])];
}
