import { changeSettings, settings, type Theme } from "../device/settings";
import { canVibrate } from "../device/sound";
import { say } from "../words/say";
import { choice, type Option } from "./choice";
import { openDialog } from "./dialog";

/** Not for Breach, which is always dark. */
export function themeChoice(): HTMLElement {
  const themes: Option<Theme>[] = [
    { value: "system", label: say("settings-theme-system") },
    { value: "light", label: say("settings-theme-light") },
    { value: "dark", label: say("settings-theme-dark") },
  ];
  return choice(say("settings-theme"), themes, settings().theme, (theme) =>
    changeSettings({ theme }),
  );
}

function onOrOff(key: "sound" | "vibration" | "motion", legend: string): HTMLElement {
  const options = [
    { value: true, label: say("settings-on") },
    { value: false, label: say("settings-off") },
  ];
  return choice(legend, options, settings()[key], (value) => changeSettings({ [key]: value }));
}

/** `before` and `after` are one page's own. Gives the dialog's body. */
export function openSettings(before: Node[] = [], after: Node[] = []): Element | null {
  const shared = [
    onOrOff("sound", say("settings-sound")),
    ...(canVibrate() ? [onOrOff("vibration", say("settings-vibration"))] : []),
    onOrOff("motion", say("settings-motion")),
  ];
  return openDialog(say("settings-title"), ...before, ...shared, ...after).lastElementChild;
}
