import type { Clock } from "../../../generated/types";
import { changeSettings, settings } from "../../shared/device/settings";
import { choice, type Option } from "../../shared/ui/choice";
import { openDialog } from "../../shared/ui/dialog";
import { button, h } from "../../shared/ui/dom";
import { openSettings } from "../../shared/ui/settings-dialog";
import { page } from "./page";

const CLOCKS: Option<Clock>[] = [
  { value: "normal", label: "Normal" },
  { value: "double", label: "Double" },
  { value: "off", label: "None" },
];

const RULES = [
  "Pick a code from the top row, then one from its column, then one from that code’s row, and so on. No cell is picked twice.",
  "Each pick goes into the buffer. A daemon uploads when its codes stand side by side there.",
  "Upload them all before the buffer or the time runs out. One pick can serve two daemons, so look before you start.",
  "Plan sketches a path and shows what it would upload, while the clock runs. Press a planned cell to take it back.",
];

const KEYS = [
  ["Arrows", "move; Enter or Space picks"],
  ["S, R", "start or drop a plan, and run it. Backspace shortens it"],
  ["P", "pause"],
  ["U, H", "undo and hint, in practice"],
  ["L, B, D, T", "have a screen reader say the live line, the buffer, the daemons or the time"],
];

function clockChoice(): HTMLElement {
  return choice("Time for each new board", CLOCKS, settings().clock, (clock) =>
    changeSettings({ clock }),
  );
}

export function openRules(): void {
  const rules = h("ol", { class: "rules" }, ...RULES.map((rule) => h("li", {}, rule)));
  const keys = KEYS.flatMap(([key, effect]) => [h("dt", {}, key), h("dd", {}, effect)]);
  openDialog("How to play", rules, h("dl", { class: "keys" }, ...keys));
}

export function openOptions(): void {
  page.addReleaseLine(
    openSettings([clockChoice()], [button({ class: "key" }, openRules, "How to play")]),
  );
}
