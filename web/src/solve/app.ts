import "../shared/words/ready";
import { warmTools } from "../shared/engine/tools";
import { open, solve, type } from "./actions";
import { pressKey } from "./board/actions";
import { box } from "./box";
import { connectKinds } from "./kinds";
import { recall, remember } from "./memory";
import { redraw } from "./redraw";
import { NO_WORK, onUpdate, state, update } from "./state";
import { NARROW } from "./viewport";

export function start(): void {
  warmTools();
  onUpdate(() => {
    redraw();
    remember(state);
  });
  NARROW.onchange = redraw;
  connectKinds();
  box.oninput = (event) => {
    // A phone's keyboard would cover the answer.
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPasted && NARROW.matches) box.blur();
    type(box.value);
  };
  addEventListener("keydown", pressKey);

  // Something may have been typed before this script came. A browser also refills a box by itself.
  const typed = box.value;
  update(recall());
  if (typed && typed !== state.work.text) open({ ...NO_WORK, text: typed });
  else solve();
}
