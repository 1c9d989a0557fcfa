// Breach once the engine is here: where the player arrives, and what the page listens to.

import * as boardDoor from "../../generated/boardDoor";
import { onNewDay } from "../shared/device/calendar";
import { onChangeElsewhere } from "../shared/device/storage";
import { loadWhole, startEngine } from "../shared/engine/play";
import { addFaces } from "../shared/look/faces";
import { offerInSettings, withExtras } from "../shared/site/extras";
import { onNewLink } from "../shared/site/root";
import { guardTaps } from "../shared/ui/guard";
import { catchUp, goTo, send, showBoard, showLobby } from "./actions";
import { connectControls } from "./controls";
import * as host from "./host";
import { followAddress } from "./links";
import { loadLateAhead, setLateHost } from "./load-late";
import { onChange, state } from "./state";
import { redraw } from "./view/redraw";

/** A reload returns to a finished board's debrief, but a new visit starts at the lobby. */
function wasAtDebrief(): boolean {
  return history.state?.isAtDebrief === true;
}

function notePlace(): void {
  const isAtDebrief = !!state.debrief && !state.lobby;
  if (isAtDebrief !== wasAtDebrief()) history.replaceState({ isAtDebrief }, "");
}

function arrive(): void {
  const screen = send("look");
  if (screen.board && (!screen.board.outcome || wasAtDebrief())) showBoard(screen, true);
  else if (screen.isNewcomer) goTo("continueRun");
  else showLobby();
}

export async function start(engine: Promise<Response>): Promise<void> {
  await startEngine(engine, { module: boardDoor, words: DOOR_WORDS, exit: "leaveBoardDoor" });
  setLateHost(host);
  onChange((before) => {
    redraw(state, before);
    notePlace();
  });
  if (!(await followAddress())) arrive();
  connectControls();
  guardTaps();
  onNewLink(followAddress);
  onChangeElsewhere(catchUp);
  onNewDay(catchUp);
  // Back from the vault, the browser may show the page as it was left.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  // Prefetched. A failure is reported only when the part is needed.
  addFaces();
  loadWhole().catch(() => {});
  loadLateAhead();
  withExtras((extras) => extras.keepFresh(offerInSettings));
}
