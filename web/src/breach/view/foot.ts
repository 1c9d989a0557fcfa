// The line under the board, and the keys beside it.

import type { BoardView, BreachScreen } from "../../../generated/types";
import { byId, fill, set } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { type State, type StatusLine, statusOf, update } from "../state";
import { key } from "./key";

function statusFor({ rewriting, isPlanning }: State, screen: BreachScreen): StatusLine {
  const plain = (text: string) => ({ text, isBad: false });
  if (rewriting !== undefined)
    return plain(
      rewriting ? say("breach-press-cell", { code: rewriting }) : say("breach-which-code"),
    );
  const isBlank = isPlanning && !screen.board?.planned && !screen.refusal;
  return isBlank ? plain(say("breach-sketch")) : statusOf(screen);
}

export function drawFoot(state: State, screen: BreachScreen, board: BoardView): void {
  const { isPlanning, rewriting } = state;
  const [word, isRewriting] = [statusFor(state, screen), rewriting !== undefined];
  const isPicking = !isPlanning && !isRewriting;
  fill(byId("word"), word.text);
  set(byId("word"), { "data-tone": word.isBad && "bad" });
  set(byId("undo"), { hidden: !isPicking || board.mode !== "practice" });
  set(byId("hint"), { hidden: !isPicking || !board.offersHints });
  set(byId("plan"), { hidden: !isPicking });
  set(byId("drop"), { hidden: !isPlanning || isRewriting });
  set(byId("run"), { hidden: !isPlanning || isRewriting, disabled: !board.planned });
  set(byId("rewrite"), { hidden: !screen.heist?.canRewrite });
  fill(byId("rewrite"), isRewriting ? say("breach-cancel") : say("heist-use-wildcard"));

  const palette = byId("codes");
  set(palette, { hidden: rewriting !== null });
  if (rewriting !== null) fill(palette);
  else if (!palette.firstChild) {
    const codes = [...new Set(board.daemons.flatMap(({ codes }) => codes))].sort();
    fill(palette, ...codes.map((code) => key(code, () => update({ rewriting: code }))));
    palette.querySelector("button")?.focus();
  }
}
