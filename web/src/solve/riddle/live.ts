import type { Shape } from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { CLASSIC } from "../../shared/reasoning/alphabets";
import { shapeForm } from "../../shared/reasoning/shape";
import { openDialog } from "../../shared/ui/dialog";
import { button, fill, h } from "../../shared/ui/dom";
import { problemOf } from "../../shared/ui/text";
import { replaceWork } from "../shelf";
import { NO_WORK, update } from "../state";
import { unedited } from "./actions";
import { focusAdvice } from "./advice";

let shape: Shape = CLASSIC;

/** Starts on a live game that is played elsewhere, before its first guess. */
export function offerToPlayAlong(): void {
  const problem = h("p", { class: "problem", role: "alert", hidden: true });
  const begin = async (): Promise<void> => {
    try {
      const riddle = unedited({ game: await ask("startLive", shape) });
      const riddleView = await ask("solveRiddle", riddle);
      dialog.close();
      replaceWork({ ...NO_WORK, text: riddleView?.text ?? "", origin: "tapped", riddle });
      update({ riddleView });
      focusAdvice();
    } catch (error) {
      problem.hidden = false;
      fill(problem, problemOf(error));
    }
  };
  const dialog = openDialog(
    "Break a code",
    h(
      "p",
      {},
      "Playing Bulls and Cows with a friend, a board or an app? Get the best guess, turn by turn.",
    ),
    shapeForm(shape, (chosen) => {
      shape = chosen;
    }),
    problem,
    button({ class: "strong" }, begin, "First guess"),
  );
}
