import type { Clock } from "../../generated/Clock";
import { choice, type Option } from "../shared/choice";
import { h } from "../shared/dom";
import { addReleaseLine } from "../shared/extras";
import { changeSettings, settings } from "../shared/settings";
import { openSettings } from "../shared/settings-dialog";

const CLOCKS: Option<Clock>[] = [
  { value: "normal", label: "Normal" },
  { value: "double", label: "Double" },
  { value: "off", label: "None" },
];

const KEYS = [
  ["Arrows", "move; Enter or Space picks"],
  ["P", "pause"],
  ["U, H", "undo and hint, in practice"],
  ["L, B, D, T", "have a screen reader say the live line, the buffer, the daemons or the time"],
];

function clockChoice(): HTMLElement {
  return choice("Time for each new board", CLOCKS, settings().clock, (clock) =>
    changeSettings({ clock }),
  );
}

export function openOptions(): void {
  const keys = KEYS.flatMap(([key, effect]) => [h("dt", {}, key), h("dd", {}, effect)]);
  const rules =
    "Pick from the top row, then from that cell’s column, then from that cell’s row, and so on. A daemon uploads when its codes appear side by side in the buffer, and one pick can serve several.";
  const body = openSettings(
    [clockChoice()],
    [h("p", { class: "facts" }, rules), h("dl", { class: "keys" }, ...keys)],
  );
  addReleaseLine(body);
}
