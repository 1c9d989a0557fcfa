import { choice } from "./choice";
import { changeSettings, settings } from "./settings";

const SWITCHES = [
  ["sound", "Sound"],
  ["vibration", "Vibration"],
  ["motion", "Animation"],
] as const;

/** The settings that both games share. */
export function switches(): HTMLElement[] {
  const options = [
    { value: true, label: "On" },
    { value: false, label: "Off" },
  ];
  return SWITCHES.map(([key, legend]) =>
    choice(legend, options, settings()[key], (value) => changeSettings({ [key]: value })),
  );
}
