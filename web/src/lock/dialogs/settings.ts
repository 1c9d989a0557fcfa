import { openSettings, settingChoice, themeChoice } from "../../shared/ui/settings-dialog";
import { say } from "../../shared/words/say";
import { ruledOutChoice } from "./live";

const TIMERS = [
  { value: true, label: say("padlock-timer-shown") },
  { value: false, label: say("padlock-timer-hidden") },
];

/** Gives the dialog's body. */
export function openLockSettings(): Element | null {
  const timer = settingChoice("timer", say("padlock-timer"), TIMERS);
  return openSettings([themeChoice()], [timer, ruledOutChoice(say("live-misfit-setting"))]);
}
