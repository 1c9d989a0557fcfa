// Following an address: to a board, a heist, or the lobby's list of heists.

import { loadWhole, play, playWhole } from "../shared/engine/play";
import { pageAt } from "../shared/site/frame";
import { isNewer, refuseEmbed, refuseLink } from "../shared/site/refusal";
import { clearLink, isFramed } from "../shared/site/root";
import { openBoardLink, pause, showLobby } from "./actions";
import { rememberChoice } from "./choice";
import { loadLate } from "./load-late";
import { state, update } from "./state";

const shortcut = () => play("shortcut", location.hash.slice(1));

/** Rejects with a message for the player if `text` has no link that opens. */
export async function openLink(text: string): Promise<void> {
  const board = play("boardLink", text);
  if (board) return openBoardLink(text, board);
  await loadWhole();
  const { isHeist, address } = playWhole("readLink", text);
  if (isHeist) return (await loadLate()).openHeist(text);
  const found = play("boardLink", address);
  if (found) return openBoardLink(address, found);
  const page = pageAt(address);
  clearLink();
  location.assign(page);
}

function showHeists(): void {
  pause();
  update({ choice: rememberChoice({ mode: "heist" }), lobby: undefined });
  showLobby();
}

/** Returns whether the address has led anywhere. */
export async function followAddress(): Promise<boolean> {
  if (!location.hash) return false;
  const { href } = location;
  try {
    if (shortcut() === "anyHeist") showHeists();
    else await openLink(href);
    return true;
  } catch (error) {
    return refuse(href, error);
  }
}

/** Reports a link that does not open. Returns whether something else is now shown. */
async function refuse(href: string, error: unknown): Promise<boolean> {
  if (isFramed()) {
    if (!state.screen) return refuseEmbed(error);
    // Reload the embed, so that its previous board is not mistaken for the one in the address.
    pause();
    location.reload();
    return true;
  }
  const isHeist = shortcut() === "heist";
  refuseLink(error);
  if (isHeist) showHeists();
  if (!isNewer(error)) return isHeist;
  pause();
  showLobby();
  // The lobby has taken the link out of the address.
  history.replaceState(null, "", href);
  return true;
}
