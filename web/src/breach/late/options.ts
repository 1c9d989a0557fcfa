import type { Clock } from "../../../generated/types";
import type { Option } from "../../shared/ui/choice";
import { openDialog } from "../../shared/ui/dialog";
import { h } from "../../shared/ui/dom";
import { definitions } from "../../shared/ui/parts";
import { openSettings, settingChoice } from "../../shared/ui/settings-dialog";
import { say } from "../../shared/words/say";
import { key } from "../view/key";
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

export function openRules(): void {
  const rules = h("ol", { class: "rules stack" }, ...RULES.map((rule) => h("li", {}, rule)));
  openDialog(say("breach-how"), rules, h("dl", { class: "keys" }, ...definitions(KEYS)));
}

export function openOptions(): void {
  const clock = settingChoice("clock", say("options-clock"), CLOCKS);
  page.addReleaseLine(openSettings([clock], [key(say("breach-how"), openRules)]));
}
