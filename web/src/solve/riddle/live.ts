import type { Shape } from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { COLOURS, shapeForm } from "../../shared/reasoning/shape";
import { button, fill, h } from "../../shared/ui/dom";
import { stack } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { replaceWork } from "../shelf";
import { NO_WORK, update } from "../state";
import { unedited } from "./actions";
import { focusAdvice } from "./advice";

/** Starts on a live game that is played elsewhere, before its first guess. */
export function gameForm(): HTMLElement {
  let shape: Shape = COLOURS;
  const problem = h("p", { class: "problem", role: "alert" });
  const begin = async (): Promise<void> => {
    try {
      const riddle = unedited({ game: await ask("startLive", shape) });
      const riddleView = await ask("solveRiddle", riddle);
      fill(problem);
      replaceWork({ ...NO_WORK, text: riddleView?.text ?? "", origin: "tapped", riddle });
      update({ riddleView });
      focusAdvice();
    } catch (error) {
      fill(problem, problemOf(error));
    }
  };
  const form = shapeForm(shape, (chosen) => {
    shape = chosen;
  });
  const start = button({ class: "strong" }, begin, say("solve-first-guess"));
  return stack(form, problem, start);
}
