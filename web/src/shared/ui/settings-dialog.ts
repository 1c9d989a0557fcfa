import { changeSettings, settings } from "../device/settings";
import { canVibrate } from "../device/sound";
import { choice } from "./choice";
import { openDialog } from "./dialog";

const SWITCHES = [
  ["sound", "Sound"],
  ["vibration", "Vibration"],
  ["motion", "Animation"],
] as const;

/** The settings that both games share. */
function switches(): HTMLElement[] {
  const options = [
    { value: true, label: "On" },
    { value: false, label: "Off" },
  ];
  return SWITCHES.filter(([key]) => key !== "vibration" || canVibrate()).map(([key, legend]) =>
    choice(legend, options, settings()[key], (value) => changeSettings({ [key]: value })),
  );
}

/** `before` and `after` are one game's own. Gives the dialog's body. */
export function openSettings(before: Node[] = [], after: Node[] = []): Element | null {
  return openDialog("Settings", ...before, ...switches(), ...after).lastElementChild;
}
