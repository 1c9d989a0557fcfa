import { withExtras } from "./extras";
import { NOT_DOWNLOADED } from "./messages";
import { applyMotionSetting } from "./settings";
import { toastError } from "./toast";

/** Starts a page whose script is in `assets/`. */
export function launch(script: string): void {
  applyMotionSetting();
  const path = `../assets/${script}`;
  (import(path) as Promise<{ start(): void | Promise<void> }>)
    .then(
      (app) => app.start(),
      () => Promise.reject(new Error(NOT_DOWNLOADED)),
    )
    .catch(toastError);
  withExtras((extras) => extras.keepFresh());
}
