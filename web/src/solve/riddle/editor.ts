// Entering or correcting one clue: a guess and a tap on its verdict, or a rule in words.

import type { Card } from "../../../generated/Card";
import type { RiddleView } from "../../../generated/RiddleView";
import { button, fill, h, range, set } from "../../shared/dom";
import { callTool } from "../../shared/tools";

/** `save` is given the clue's index unless it is new, and its line, which is empty to remove it. */
export function clueEditor(save: (index: number | undefined, line: string) => void) {
  let riddle: RiddleView | undefined;
  let index: number | undefined;
  let offered = 0;
  const input = h("input", { autocomplete: "off", spellcheck: "false" });
  const caption = h("span");
  const verdicts = h("div", { class: "verdicts", role: "group", "aria-label": "Verdict" });
  const keep = h("button", { class: "strong" }, "Save");
  const remove = button({ class: "plain" }, () => finish(""), "Remove");
  const opener = button({ class: "plain" }, () => open(), "Add a clue");
  const done = button({ class: "plain" }, leave, "Done");
  const form = h(
    "form",
    { class: "stack editor", hidden: true },
    h("div", { class: "row" }, h("label", { class: "field" }, caption, input), keep, remove, done),
    verdicts,
  );
  const guess = () => input.value.replaceAll(" ", "");

  function open(at?: number, takesFocus = true): void {
    index = at;
    const clue = riddle?.clues[at ?? -1];
    input.value =
      clue?.guess.map((symbol) => riddle?.alphabet[symbol]).join("") || clue?.line || "";
    const isRule = clue?.guess.length === 0;
    input.inputMode = !isRule && (riddle?.noun ?? "digit") === "digit" ? "numeric" : "text";
    fill(caption, at === undefined ? "Guess" : `Clue ${at + 1}`);
    fill(done, clue ? "Cancel" : "Done");
    [form.hidden, opener.hidden, remove.hidden] = [false, true, !clue];
    if (takesFocus) input.focus();
    offer();
  }

  function close(): void {
    [form.hidden, opener.hidden] = [true, false];
  }

  function leave(): void {
    close();
    opener.focus();
  }

  function finish(line: string): void {
    save(index, line);
    if (index === undefined) open();
    else leave();
  }

  /** The verdicts for a guess, or "Save" for words. The first guess sets the number of wheels. */
  async function offer(): Promise<void> {
    const typed = [...guess()].length;
    const wheels = riddle?.wheels ?? (typed > 1 ? typed : 3);
    verdicts.hidden = /\S\S \S|\S \S\S/.test(input.value);
    keep.hidden = !verdicts.hidden;
    if (wheels !== offered) {
      offered = wheels;
      const cards: Card[] = JSON.parse(await callTool("verdicts", wheels).catch(() => "[]"));
      if (wheels === offered) fill(verdicts, ...cards.map(verdict));
    }
    const isReady = [...guess()].length === offered;
    const current = riddle?.clues[index ?? -1]?.brief;
    for (const choice of verdicts.querySelectorAll("button"))
      set(choice, { disabled: !isReady, "aria-current": choice.textContent === current && "true" });
    if (form.contains(document.activeElement)) form.scrollIntoView({ block: "nearest" });
  }

  function verdict({ bulls, cows, brief, text }: Card): HTMLElement {
    const peg = (place: number) => h("i", { class: `peg ${place < bulls ? "bull" : "cow"}` });
    const pegs = h(
      "span",
      {},
      ...(bulls + cows ? range(bulls + cows).map(peg) : [h("i", { class: "peg" })]),
    );
    return button({ class: "plain" }, () => finish(`${guess()}: ${text}`), pegs, brief);
  }

  input.oninput = offer;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (verdicts.hidden) finish(input.value);
    else verdicts.querySelector("button")?.focus();
  };
  return {
    element: h("div", {}, opener, form),
    add: (takesFocus: boolean) => open(undefined, takesFocus),
    correct: open,
    close,
    follow(shown?: RiddleView): void {
      riddle = shown;
      if (!form.hidden) offer();
    },
  };
}
