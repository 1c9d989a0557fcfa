import { DIGITS, LETTERS } from "../../shared/reasoning/alphabets";
import { choice, type Option } from "../../shared/ui/choice";
import { button, fill, h, set } from "../../shared/ui/dom";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import type { Wishes } from "../endless";

const WHEELS = [3, 4, 5].map((value) => ({ value, label: `${value}` }));
const ALPHABETS = [
  { value: DIGITS, label: "0–9" },
  { value: "123456", label: "1–6" },
  { value: "ABCDEF", label: "A–F" },
  { value: LETTERS, label: "A–Z" },
  { value: [...BUILT.colours].slice(0, 6).join(""), label: say("shape-colours") },
  { value: "↑→↓←", label: say("shape-arrows") },
];
const DIFFICULTIES = (["easy", "medium", "hard"] as const).map((value) => ({
  value,
  label: say("progress-difficulty", { difficulty: value }),
}));

export function endlessForm(
  initial: Wishes,
  make: (wishes: Wishes) => Promise<void>,
): HTMLDetailsElement {
  const wishes = { ...initial };
  const field = <Key extends keyof Wishes>(
    key: Key,
    legend: string,
    options: Option<Wishes[Key]>[],
  ) =>
    choice(legend, options, wishes[key], (value) => {
      wishes[key] = value;
    });
  const submit = async (): Promise<void> => {
    if (go.hasAttribute("aria-busy")) return;
    set(go, { "aria-busy": "true" });
    await make(wishes).catch((error) => fill(problem, problemOf(error)));
    set(go, { "aria-busy": false });
  };
  const problem = h("p", { role: "alert" });
  const go = button({ class: "pill main" }, submit, say("endless-make"));
  const fields = [
    field("pins", say("pins-how-played"), [
      { value: true, label: say("pins-name") },
      { value: false, label: say("pins-classic") },
    ]),
    field("wheels", say("shape-wheels"), WHEELS),
    field("alphabet", say("shape-symbols"), ALPHABETS),
    field("difficulty", say("endless-difficulty"), DIFFICULTIES),
  ];
  return h(
    "details",
    { class: "endless" },
    h("summary", {}, say("endless-title")),
    h("div", {}, ...fields, problem, go),
  );
}
