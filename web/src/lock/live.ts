// The ways into a live game. Each has an address, so that a reload comes back to it.

import { LIVE_CHOICE } from "../../generated/keys";
import type { Shape } from "../../generated/types";
import { readFields, write } from "../shared/device/storage";
import { play } from "../shared/engine/play";
import { CLASSIC } from "../shared/reasoning/alphabets";
import { addresses } from "../shared/site/address";
import { loadExtras } from "../shared/site/extras";
import { hasAttention } from "../shared/ui/attention";
import { toastError } from "../shared/ui/toast";
import { loadDialogs } from "./overlays";

/** The address that asks for any live game. */
export const ANY_LIVE = "#live";

const lastShape = (): Shape => readFields(LIVE_CHOICE, CLASSIC, {});

/** Puts the address of a game under way in place of `ANY_LIVE`, or else that of a new one. */
export function settleOnLiveGame(): void {
  const underWay = play("liveUnderWay", null);
  history.replaceState(null, "", `#${underWay ?? play("drawSecret", lastShape())}`);
  if (!underWay && hasAttention()) showLiveMenu().catch(toastError);
}

/** Throws if there can be no game of this shape. */
export function startLiveGame(shape: Shape): void {
  location.replace(`#${play("drawSecret", shape)}`);
  write(LIVE_CHOICE, JSON.stringify(shape));
}

export async function showLiveMenu(): Promise<void> {
  (await loadDialogs()).openLiveMenu(lastShape(), {
    play: startLiveGame,
    challenge(shape, code) {
      const message = play("challenge", { shape, code });
      loadExtras()
        .then((extras) => extras.share(message, addresses))
        .catch(toastError);
    },
  });
}
