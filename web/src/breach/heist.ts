// What the player can do in a heist, besides playing its boards.

import { cue } from "../shared/device/sound";
import { playWhole } from "../shared/engine/play";
import { ask } from "../shared/engine/tools";
import { pageAt } from "../shared/site/frame";
import { sharePuzzle } from "../shared/site/sharing";
import { raiseShield } from "../shared/ui/guard";
import type { Place } from "../shared/ui/place";
import { toastError } from "../shared/ui/toast";
import { pause, send, showBoard, tick } from "./actions";
import { rememberChoice } from "./choice";
import { CUES } from "./cues";
import { state, update } from "./state";
import { closeShutters } from "./view/effects";

/** Takes a link to one. A heist that is new to this device is made by the worker first. */
export async function openHeist(address: string): Promise<void> {
  const opened = (made: string | null) => playWhole("openHeist", { address, made });
  const { round } = state;
  pause();
  update({ isBusy: true });
  try {
    const heist = opened(null) ?? opened(await ask("makeHeist", address)) ?? undefined;
    // The player has gone on to something else meanwhile.
    if (state.round !== round) return;
    history.replaceState(null, "", `#${heist}`);
    update({ heist, choice: rememberChoice({ mode: "heist" }) });
    showBoard(send("look"), true);
    if (state.screen?.heist?.ending && playWhole("readLink", address).hasResult) shareHeist();
  } finally {
    update({ isBusy: false });
  }
}

export function goToHeist(code: string): void {
  if (!state.isBusy) openHeist(code).catch(toastError);
}

export function startHeist(level: number): void {
  goToHeist(playWhole("drawHeist", level));
}

/** To the next board, back to the dossier, or to the start of this board. */
export function step(action: "enter" | "leave" | "rewind"): void {
  showBoard(send(action), false);
  if (action === "leave" && state.screen?.heist?.fresh) cue(CUES.decrypt);
}

export function rewrite(cell: Place, code: string): void {
  tick();
  const { isPlanning } = state;
  const screen = send({ rewrite: { cell, code } });
  if (!screen.heist?.rewritten) return void cue(CUES.refused);
  raiseShield();
  showBoard(screen, false);
  update({ isPlanning });
  cue(CUES.uploaded);
}

export async function goToVault(code: string): Promise<void> {
  cue(CUES.shutters);
  await closeShutters();
  location.assign(pageAt(`lock/#vault=${code}`));
}

export function shareHeist(): void {
  if (state.heist) sharePuzzle(playWhole("shareHeist", state.heist));
}
