// What the player can do in a heist, besides playing its boards.

import { cue } from "../../shared/device/sound";
import { pageAt } from "../../shared/site/frame";
import type { Place } from "../../shared/ui/place";
import { toastError } from "../../shared/ui/toast";
import { rememberChoice } from "../choice";
import { CUES } from "./cues";
import { closeShutters } from "./effects";
import { page } from "./page";

/** Opens a link to a heist. If the heist is new to this device, the worker generates it first. */
export async function openHeist(address: string): Promise<void> {
  const opened = (made: string | null) => page.playWhole("openHeist", { address, made });
  const { round } = page.state;
  page.pause();
  page.update({ isBusy: true });
  try {
    const heist = opened(null) ?? opened(await page.ask("makeHeist", address)) ?? undefined;
    // The player has gone on to something else meanwhile.
    if (page.state.round !== round) return;
    history.replaceState(null, "", `#${heist}`);
    page.update({ heist, choice: rememberChoice({ mode: "heist" }) });
    page.showBoard(page.send("look"), true);
    if (page.state.screen?.heist?.ending && page.playWhole("readLink", address).hasResult)
      shareHeist();
  } finally {
    page.update({ isBusy: false });
  }
}

export function goToHeist(code: string): void {
  if (!page.state.isBusy) openHeist(code).catch(toastError);
}

export function startHeist(level: number): void {
  goToHeist(page.playWhole("drawHeist", level));
}

/** To the next board, back to the dossier, or to the start of this board. */
export function step(action: "enter" | "leave" | "rewind"): void {
  page.showBoard(page.send(action), false);
  if (action === "leave" && page.state.screen?.heist?.fresh) cue(CUES.decrypt);
}

export function rewrite(cell: Place, code: string): void {
  page.tick();
  const { isPlanning } = page.state;
  const screen = page.send({ rewrite: { cell, code } });
  if (!screen.heist?.rewritten) return void cue(CUES.refused);
  page.raiseShield();
  page.showBoard(screen, false);
  page.update({ isPlanning });
  cue(CUES.uploaded);
}

export async function goToVault(code: string): Promise<void> {
  cue(CUES.shutters);
  await closeShutters();
  location.assign(pageAt(`lock/#vault=${code}`));
}

export function shareHeist(): void {
  if (page.state.heist) page.sharePuzzle(page.playWhole("shareHeist", page.state.heist));
}
