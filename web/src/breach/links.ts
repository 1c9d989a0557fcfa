// The ways in by address: a board, a heist, or the lobby's door to the heists.

import { play } from "../shared/engine/play";
import { toastError } from "../shared/ui/toast";
import { openBoardLink, pause, showLobby } from "./actions";
import { rememberChoice } from "./choice";
import { openHeist } from "./heist";
import { update } from "./state";

const ANY_HEIST = "#heist";

/** Rejects with a message for the player if `text` has no link that opens. */
export async function openLink(text: string): Promise<void> {
  if (play("readLink", text).isHeist) await openHeist(text);
  else openBoardLink(text);
}

function showHeists(): void {
  pause();
  update({ choice: rememberChoice({ mode: "heist" }), lobby: undefined });
  showLobby();
}

/** Tells whether the address has led anywhere. */
export async function followAddress(): Promise<boolean> {
  if (!location.hash) return false;
  try {
    if (location.hash === ANY_HEIST) showHeists();
    else await openLink(location.href);
    return true;
  } catch (error) {
    toastError(error);
    const isHeist = /^#h\d/i.test(location.hash);
    if (isHeist) showHeists();
    return isHeist;
  }
}
