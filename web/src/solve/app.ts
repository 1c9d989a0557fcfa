import { warmTools } from "../shared/engine/tools";
import { button, byId, h } from "../shared/ui/dom";
import { open, refuseInput, solve, type } from "./actions";
import { pressKey, readPicture, startBoard } from "./board/actions";
import { revealBoard } from "./board/view";
import { watchButtons } from "./board/watching";
import { box } from "./box";
import { EXAMPLES } from "./examples";
import { acceptFiles } from "./files";
import { recall, remember } from "./memory";
import { redraw } from "./redraw";
import { startRiddle } from "./riddle/actions";
import { offerToPlayAlong } from "./riddle/live";
import { addClue } from "./riddle/view";
import { NO_WORK, onUpdate, state, update } from "./state";

export function start(): void {
  warmTools();
  onUpdate(() => {
    redraw();
    remember(state);
  });
  addStarters();
  box.oninput = () => type(box.value);
  addEventListener("keydown", pressKey);

  // Something may have been typed before this script came. A browser also refills a box by itself.
  const typed = box.value;
  update(recall());
  if (typed && typed !== state.work.text) open({ ...NO_WORK, text: typed });
  else solve();
}

function addStarters(): void {
  const tapInRiddle = (takesFocus: boolean): void => {
    startRiddle(takesFocus);
    addClue(takesFocus);
  };
  const tapInBoard = (): void => {
    startBoard();
    revealBoard();
  };
  const choosePicture = acceptFiles({
    picture: (file) => readPicture(file, () => tapInRiddle(false)),
    text: (text) => open({ ...NO_WORK, text }),
    failure: refuseInput,
  });
  byId("starters").append(
    button({ class: "plain" }, () => tapInRiddle(true), "Tap in a riddle"),
    button({ class: "plain" }, tapInBoard, "Tap in a board"),
    button({ class: "plain" }, offerToPlayAlong, "Break a code"),
    ...choosePicture,
    ...watchButtons(),
  );
  const examples = EXAMPLES.map(({ label, text }) =>
    button({}, () => open({ ...NO_WORK, text, origin: "example" }), label),
  );
  byId("starters").after(h("p", { class: "note examples" }, "Try:", ...examples));
}
