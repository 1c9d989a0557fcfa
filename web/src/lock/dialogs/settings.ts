import { changeSettings, settings } from "../../shared/device/settings";
import { choice } from "../../shared/ui/choice";
import { openSettings, themeChoice } from "../../shared/ui/settings-dialog";
import { say } from "../../shared/words/say";
import { misfitChoice } from "./live";

const TIMERS = [
  { value: true, label: say("padlock-timer-shown") },
  { value: false, label: say("padlock-timer-hidden") },
];

/** Gives the dialog's body. */
export function openLockSettings(): Element | null {
  const timer = choice(say("padlock-timer"), TIMERS, settings().timer, (timer) =>
    changeSettings({ timer }),
  );
  return openSettings([themeChoice()], [timer, misfitChoice(say("live-misfit-setting"))]);
}
