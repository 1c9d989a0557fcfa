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
import { loadLateAhead, offerToLate } from "./latecomer";
import { followAddress } from "./links";
import { onChange, state } from "./state";
import { redraw } from "./view/redraw";

/** A finished board is gone back to by a reload, but a new visit starts at the lobby. */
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
  offerToLate(host);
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
  // Fetched ahead; a failure shows when the thing is asked for.
  addFaces();
  loadWhole().catch(() => {});
  loadLateAhead();
  withExtras((extras) => extras.keepFresh(offerInSettings));
}
