import { applyMotionSetting } from "../device/settings";
import { unavailable } from "../engine/failure";
import { guardTaps } from "../ui/guard";
import { toastError } from "../ui/toast";
import { withExtras } from "./extras";
import { holdInstallOffer } from "./install";

/** Starts a page whose script is in `assets/`. */
export function launch(script: string): void {
  applyMotionSetting();
  holdInstallOffer();
  guardTaps();
  const path = `../assets/${script}`;
  (import(path) as Promise<{ start(): void | Promise<void> }>)
    .then(
      (app) => app.start(),
      () => Promise.reject(unavailable()),
    )
    .catch(toastError);
  withExtras((extras) => extras.keepFresh());
}
