// Loads the cut-away lock and its controls, which only a lock that goes pin by pin needs.

import { cue } from "../shared/device/sound";
import { lazy } from "../shared/site/lazy";
import { toastError } from "../shared/ui/toast";
import type { Picker } from "./pins/pins";
import type { Session } from "./session";
import type { Stage } from "./stage/stage";

const fetchPins = lazy<typeof import("./pins/pins")>(ASSETS.pins, ASSETS.pinStyles);
let bundle: Awaited<ReturnType<typeof fetchPins>> | undefined;
let picker: Picker | undefined;

export async function loadPins(): Promise<void> {
  bundle = await fetchPins();
}

export function drawPins(stage: Stage, session: Session, isSameGame: boolean): void {
  if (!isSameGame) {
    picker?.remove();
    picker = undefined;
  }
  if (!session.screen.pins) return;
  if (!bundle) {
    loadPins().then(() => session.look(), toastError);
    return;
  }
  picker ??= new bundle.Picker(stage, session, cue);
  picker.draw();
}
