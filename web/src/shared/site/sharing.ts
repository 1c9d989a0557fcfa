// How the games reach sharing, which is among the extras.

import type { Sharing } from "../../../generated/types";
import { hasAttention } from "../ui/attention";
import { toastError } from "../ui/toast";
import { addresses } from "./address";
import { loadExtras, withExtras } from "./extras";

/** Long enough to see the lock spring or the last daemon upload. */
const COMPARE_DELAY_MS = 900;

/** Shares a finished puzzle. If there is a friend's result, shows the comparison first. */
export function sharePuzzle(sharing: Sharing): void {
  // A dialog that opened by itself in an embed would take the host's caret.
  if (!hasAttention()) return;
  loadExtras()
    .then((extras) => extras.sharePuzzle(sharing, addresses))
    .catch(toastError);
}

/** A browser opens its share sheet only just after a tap, so the address is found ahead. */
export function prepareSharing(): void {
  addresses.publicRoot().catch(() => {});
}

/** Shows a finished puzzle beside a friend's, unless the player has moved on by then. */
export function compareSoon(sharing: Sharing, isStillOnShow: () => boolean): void {
  const compare = (): void => {
    if (isStillOnShow() && !document.querySelector("dialog")) sharePuzzle(sharing);
  };
  withExtras(() => setTimeout(compare, COMPARE_DELAY_MS));
}
