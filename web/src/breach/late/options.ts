import type { Clock } from "../../../generated/types";
import { changeSettings, settings } from "../../shared/device/settings";
import { choice, type Option } from "../../shared/ui/choice";
import { openDialog } from "../../shared/ui/dialog";
import { button, h } from "../../shared/ui/dom";
import { openSettings } from "../../shared/ui/settings-dialog";
import { say } from "../../shared/words/say";
import { page } from "./page";

const CLOCKS: Option<Clock>[] = [
  { value: "normal", label: say("options-normal") },
  { value: "double", label: say("options-double") },
  { value: "off", label: say("options-none") },
];

const RULES = [say("rules-picks"), say("rules-buffer"), say("rules-aim"), say("rules-plan")];

const KEYS = [
  [say("keys-arrows"), say("keys-move")],
  ["S, R", say("keys-plan")],
  ["P", say("keys-pause")],
  ["U, H", say("keys-practice")],
  ["L, B, D, T", say("keys-speech")],
];

function clockChoice(): HTMLElement {
  return choice(say("options-clock"), CLOCKS, settings().clock, (clock) =>
    changeSettings({ clock }),
  );
}

export function openRules(): void {
  const rules = h("ol", { class: "rules" }, ...RULES.map((rule) => h("li", {}, rule)));
  const keys = KEYS.flatMap(([key, effect]) => [h("dt", {}, key), h("dd", {}, effect)]);
  openDialog(say("breach-how"), rules, h("dl", { class: "keys" }, ...keys));
}

export function openOptions(): void {
  page.addReleaseLine(
    openSettings([clockChoice()], [button({ class: "key" }, openRules, say("breach-how"))]),
  );
}
