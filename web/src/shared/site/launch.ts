import { applyLook } from "../device/settings";
import { unavailable } from "../engine/failure";
import { addFaces } from "../look/faces";
import { guardTaps } from "../ui/guard";
import { toastError } from "../ui/toast";
import { assetAddress } from "./assets";
import { withExtras } from "./extras";
import { holdInstallOffer } from "./install";

/** What every page but the games does first. */
export function prepare(): void {
  applyLook();
  addFaces();
  holdInstallOffer();
  guardTaps();
  withExtras((extras) => extras.keepFresh());
}

/** Starts a page whose script is in `assets/`. */
export function launch(script: string): void {
  prepare();
  (import(assetAddress(script)) as Promise<{ start(): void | Promise<void> }>)
    .then(
      (app) => app.start(),
      () => Promise.reject(unavailable()),
    )
    .then(() => withExtras((extras) => extras.offerSettings()), toastError);
}
