// The ways into a live game. Each has an address, so that a reload comes back to it.

import { LIVE_CHOICE } from "../../generated/keys";
import type { Shape } from "../../generated/types";
import { readFields, write } from "../shared/device/storage";
import { loadWhole, playWhole } from "../shared/engine/play";
import { CLASSIC } from "../shared/reasoning/alphabets";
import { addresses } from "../shared/site/address";
import { loadExtras } from "../shared/site/extras";
import { hasAttention } from "../shared/ui/attention";
import { toastError } from "../shared/ui/toast";
import { loadDialogs } from "./overlays";

const lastShape = (): Shape => readFields(LIVE_CHOICE, CLASSIC, {});

/** Puts the address of a game under way in place of `#live`, or else that of a new one. */
export function settleOnLiveGame(): void {
  const underWay = playWhole("liveUnderWay", null);
  history.replaceState(null, "", `#${underWay ?? playWhole("drawSecret", lastShape())}`);
  if (!underWay && hasAttention()) showLiveMenu().catch(toastError);
}

/** Throws if there can be no game of this shape. */
export function startLiveGame(shape: Shape): void {
  location.replace(`#${playWhole("drawSecret", shape)}`);
  write(LIVE_CHOICE, JSON.stringify(shape));
}

export async function showLiveMenu(): Promise<void> {
  const [dialogs] = await Promise.all([loadDialogs(), loadWhole()]);
  dialogs.openLiveMenu(lastShape(), {
    play: startLiveGame,
    challenge(shape, code) {
      const message = playWhole("challenge", { shape, code });
      loadExtras()
        .then((extras) => extras.share(message, addresses))
        .catch(toastError);
    },
  });
}
