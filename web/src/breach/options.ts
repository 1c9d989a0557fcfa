import type { Clock } from "../../generated/Clock";
import { choice, type Option } from "../shared/choice";
import { openDialog } from "../shared/dialog";
import { h } from "../shared/dom";
import { changeSettings, settings } from "../shared/settings";
import { switches } from "../shared/switches";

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
  openDialog(
    "Settings",
    clockChoice(),
    ...switches(),
    h("p", { class: "facts" }, rules),
    h("dl", { class: "keys" }, ...keys),
  );
}
