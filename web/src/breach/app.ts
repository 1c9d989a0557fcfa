// Breach once the engine is here: where the player arrives, and what the page listens to.

import { onNewDay } from "../shared/device/calendar";
import { onChangeElsewhere } from "../shared/device/storage";
import { startEngine } from "../shared/engine/play";
import { offerInSettings, withExtras } from "../shared/site/extras";
import { guardTaps } from "../shared/ui/guard";
import { toastError } from "../shared/ui/toast";
import { catchUp, goTo, openLink, send, showBoard, showLobby } from "./actions";
import { connectControls } from "./controls";
import { onChange, state } from "./state";
import { redraw } from "./view/redraw";

/** Tells whether the address held a link that opens. */
function followLink(): boolean {
  try {
    if (!location.hash) return false;
    openLink(location.href);
    return true;
  } catch (error) {
    toastError(error);
    return false;
  }
}

function arrive(): void {
  const screen = send("look");
  if (screen.board && !screen.board.outcome) showBoard(screen, true);
  else if (screen.isNewcomer) goTo("continueRun");
  else showLobby();
}

export async function start(engine: Promise<Response>): Promise<void> {
  await startEngine(engine);
  onChange((before) => redraw(state, before));
  if (!followLink()) arrive();
  connectControls();
  guardTaps();
  addEventListener("hashchange", followLink);
  onChangeElsewhere(catchUp);
  onNewDay(catchUp);
  withExtras((extras) => extras.keepFresh(offerInSettings));
}
