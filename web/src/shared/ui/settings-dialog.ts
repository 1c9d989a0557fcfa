import { changeSettings, type Settings, settings, type Theme } from "../device/settings";
import { canVibrate } from "../device/sound";
import { unavailable } from "../engine/failure";
import { assetAddress } from "../site/assets";
import { say } from "../words/say";
import { choice, type Option } from "./choice";
import { openDialog } from "./dialog";
import { h } from "./dom";
import { field } from "./parts";
import { toastError } from "./toast";

/** A switch that shows one setting, and changes it. */
export function settingChoice<Key extends keyof Settings>(
  key: Key,
  legend: string,
  options: Option<Settings[Key]>[],
): HTMLElement {
  return choice(legend, options, settings()[key], (value) => changeSettings({ [key]: value }));
}

/** Not for Breach, which is always dark. */
export function themeChoice(): HTMLElement {
  const themes: Option<Theme>[] = [
    { value: "system", label: say("settings-theme-system") },
    { value: "light", label: say("settings-theme-light") },
    { value: "dark", label: say("settings-theme-dark") },
  ];
  return settingChoice("theme", say("settings-theme"), themes);
}

/** Taking another loads the page afresh. Every game is saved at each move. */
function languageChoice(): HTMLElement {
  const options = [["", say("settings-language-auto")], ...BUILT.languages].map(([code, name]) =>
    h("option", { value: code, lang: code || null, selected: code === settings().language }, name),
  );
  const list = h("select", {}, ...options);
  list.onchange = async () => {
    try {
      // Offline, a language that was never fetched would leave the page without words.
      if (list.value) await fetch(assetAddress(CATALOGUES[list.value] ?? ""));
    } catch {
      list.value = settings().language;
      return toastError(unavailable());
    }
    changeSettings({ language: list.value });
    location.reload();
  };
  return field(say("settings-language"), list);
}

function onOrOff(key: "sound" | "vibration" | "motion", legend: string): HTMLElement {
  return settingChoice(key, legend, [
    { value: true, label: say("settings-on") },
    { value: false, label: say("settings-off") },
  ]);
}

/** `before` and `after` are one page's own. Gives the dialog's body. */
export function openSettings(before: Node[], after: Node[]): Element | null {
  const shared = [
    onOrOff("sound", say("settings-sound")),
    ...(canVibrate() ? [onOrOff("vibration", say("settings-vibration"))] : []),
    onOrOff("motion", say("settings-motion")),
  ];
  return openDialog(say("settings-title"), languageChoice(), ...before, ...shared, ...after)
    .lastElementChild;
}
