// A riddle as it is typed: the text in the box is all the state, and cards only rewrite it.

import type { RiddleOutcome } from "../../../generated/RiddleOutcome";
import type { RiddleView } from "../../../generated/RiddleView";
import { button, fill, h } from "../../shared/dom";
import { askLatest } from "../../shared/live";
import { sentence } from "../../shared/messages";
import { toastError } from "../../shared/toast";
import { callTool } from "../../shared/tools";
import type { Desk, Solver } from "../desk";
import { answerCards } from "./answer";
import { clueCard, light } from "./cards";
import { clueEditor } from "./editor";

export { RIDDLE_EXAMPLES } from "./examples";

export function riddleSolver(desk: Desk): Solver {
  let text = "";
  let view: RiddleView | undefined;
  const [summary, ignored] = [h("p", { class: "note" }), h("div", { class: "note ignored" })];
  const list = h("ol", { class: "cards" });
  const editor = clueEditor(change);
  const clues = h(
    "section",
    { class: "card stack riddle", "aria-label": "Clues" },
    h("h2", {}, "The clues, as understood"),
    summary,
    list,
    editor.element,
    ignored,
  );
  const heading = () => desk.answer.querySelector("h2");
  const status = h("p", { class: "unseen", role: "status" });
  // On a phone the answer is below the clues, out of sight.
  const jump = button({ class: "strong jump" }, () => heading()?.focus());

  /** Replaces a clue with `line`, or adds that at the end. */
  function change(index: number | undefined, line: string): void {
    const cards = view?.clues.map((clue, at) => (at === index ? line : clue.line)) ?? [];
    const lines = index === undefined ? [text.trimEnd(), line] : [view?.heading, ...cards];
    text = lines.filter(Boolean).join("\n");
    desk.rewrite(text);
    solve();
  }

  function solve(reading = "", then?: () => void): void {
    askLatest(() => callTool("solveRiddle", text, reading))
      .then((json) => {
        const outcome: RiddleOutcome = JSON.parse(json);
        if ("read" in outcome) show(outcome.read, reading);
        else refuse(outcome.refused.number, outcome.refused.text);
        then?.();
      })
      .catch(toastError);
  }

  function showClues(riddle?: RiddleView): void {
    view = riddle;
    jump.hidden = !riddle;
    const hint = "Type a guess, then tap what the riddle says of it.";
    fill(summary, riddle ? `${riddle.summary}. Tap a clue to correct it.` : hint);
    list.style.setProperty("--wheels", `${riddle?.wheels}`);
    const card = (index: number) => riddle && clueCard(riddle, index, () => editor.correct(index));
    fill(list, ...(riddle?.clues ?? []).map((_, index) => card(index)));
    const skipped = (riddle?.ignored ?? []).map(({ number, text }) =>
      h("p", {}, `Ignored line ${number}: `, h("q", {}, text)),
    );
    fill(ignored, ...skipped);
    editor.follow(riddle);
    // Putting it back would take the focus from the editor.
    if (!clues.isConnected) fill(desk.question, jump, clues, status);
  }

  function show(riddle: RiddleView, reading: string): void {
    showClues(riddle);
    const choose = (name: string) => solve(name, () => heading()?.focus());
    fill(desk.answer, ...answerCards(riddle, reading, choose, (lit) => light(list, lit)));
    fill(status, heading()?.textContent);
    fill(jump, `${status.textContent} ↓`);
  }

  function refuse(line: number, cause: string): void {
    const point = button({ class: "plain" }, () => desk.point(line), `Go to line ${line}`);
    const skip = (): void =>
      desk.type(
        text
          .split("\n")
          .filter((_, at) => at !== line - 1)
          .join("\n"),
      );
    fill(desk.answer);
    fill(
      desk.question,
      h(
        "section",
        { class: "card stack", "aria-label": "Problem" },
        h("p", { class: "problem", role: "alert" }, sentence(cause)),
        line > 0 &&
          h("div", { class: "row" }, point, button({ class: "plain" }, skip, "Leave it out")),
      ),
    );
  }

  return {
    read(typed) {
      text = typed;
      editor.close();
      solve();
    },
    startBlank(isAside) {
      text = "";
      desk.rewrite(text);
      // Going through the queue drops any answer that is still on its way.
      askLatest(async () => {}).then(() => {
        fill(desk.answer);
        showClues();
        editor.add(!isAside);
      });
    },
  };
}
