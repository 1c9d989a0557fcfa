import { DIGITS, LETTERS } from "../../shared/reasoning/alphabets";
import { choicesFor, numberOptions } from "../../shared/ui/choice";
import { button, fill, h, set } from "../../shared/ui/dom";
import { stack } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import type { EndlessChoice } from "../endless";

const WHEELS = numberOptions(3, 4, 5);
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
  initial: EndlessChoice,
  make: (wishes: EndlessChoice) => Promise<void>,
): HTMLDetailsElement {
  const wishes = { ...initial };
  const field = choicesFor(wishes);
  const submit = async (): Promise<void> => {
    if (go.hasAttribute("aria-busy")) return;
    set(go, { "aria-busy": "true" });
    await make(wishes).catch((error) => fill(problem, problemOf(error)));
    set(go, { "aria-busy": false });
  };
  const problem = h("p", { class: "note problem", role: "alert" });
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
    { class: "endless drawer box" },
    h("summary", {}, say("endless-title")),
    stack(...fields, problem, go),
  );
}
