import { byId } from "../shared/dom";
import { addReleaseLine } from "../shared/extras";
import { onChangeElsewhere } from "../shared/storage";
import { toastError } from "../shared/toast";
import { callTool } from "../shared/tools";
import { exportSave, importSave, offerReset } from "./backup";
import { drawFigures } from "./figures";
import { drawFriends, shareCard, takeCardFromLink } from "./friends";
import { drawMonth } from "./month";
import { changeCircle, isOutdated, profile } from "./saves";

const name = byId("name") as HTMLInputElement;
const file = byId("file") as HTMLInputElement;

async function draw(): Promise<void> {
  const view = await profile();
  drawFigures(view);
  drawMonth(view.attempts);
  drawFriends(view, (player) =>
    run(() => changeCircle((circle) => callTool("removeFriend", circle, player))),
  );
  name.maxLength = view.maxName;
  name.defaultValue = view.own.name;
}

/** Does some work on the saves, and shows what they then hold. */
function run(work: () => Promise<unknown>): void {
  work().then(draw).catch(toastError);
}

export function start(): void {
  const redraw = (): void => void draw().catch(toastError);
  run(takeCardFromLink);
  addEventListener("hashchange", () => run(takeCardFromLink));
  onChangeElsewhere(() => isOutdated() && redraw());
  // The day may have turned.
  document.addEventListener("visibilitychange", () => document.hidden || redraw());

  byId("card").onsubmit = (event) => {
    event.preventDefault();
    run(() => shareCard(name.value));
  };
  byId("export").onclick = () => run(exportSave);
  byId("import").onclick = () => file.click();
  byId("reset").onclick = () => offerReset(run);
  file.onchange = () => {
    const [chosen] = file.files ?? [];
    if (chosen) run(() => importSave(chosen));
    // So that choosing the same file again is a change too.
    file.value = "";
  };
  addReleaseLine(byId("release"));
}
