// The ways in by address: a board, a heist, or the lobby's door to the heists.

import { play } from "../shared/engine/play";
import { isNewer, refuseEmbed, refuseLink } from "../shared/site/refusal";
import { isFramed } from "../shared/site/root";
import { openBoardLink, pause, showLobby } from "./actions";
import { rememberChoice } from "./choice";
import { openHeist } from "./heist";
import { state, update } from "./state";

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
  const { href } = location;
  try {
    if (location.hash === ANY_HEIST) showHeists();
    else await openLink(href);
    return true;
  } catch (error) {
    return refuse(href, error);
  }
}

/** Tells whether the page has been given something else to show. */
async function refuse(href: string, error: unknown): Promise<boolean> {
  if (isFramed()) {
    if (!state.screen) return refuseEmbed(error);
    // It starts afresh, so that its last board does not pass for the one in the address.
    pause();
    location.reload();
    return true;
  }
  const isHeist = /^#h\d/i.test(location.hash);
  refuseLink(error);
  if (isHeist) showHeists();
  if (!isNewer(error)) return isHeist;
  pause();
  showLobby();
  // The lobby has taken the link out of the address.
  history.replaceState(null, "", href);
  return true;
}
