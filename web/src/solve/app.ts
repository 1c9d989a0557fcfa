// The box, which hands what is typed to the solver of its kind.

import { button, byId, fill, h } from "../shared/dom";
import { askLatest } from "../shared/live";
import { toastError } from "../shared/toast";
import { callTool, warmTools } from "../shared/tools";
import { BOARD_EXAMPLES, boardSolver } from "./board/solver";
import type { Desk } from "./desk";
import { RIDDLE_EXAMPLES, riddleSolver } from "./riddle/solver";

export function start(): void {
  warmTools();
  const box = byId("box") as HTMLTextAreaElement;
  const desk: Desk = {
    question: byId("question"),
    answer: byId("answer"),
    picture: byId("picture"),
    type(text) {
      box.value = text;
      readBox();
    },
    startRiddle: () => riddle.startBlank(),
    rewrite(text) {
      box.value = text;
    },
    point(line) {
      const lines = box.value.split("\n");
      const end = lines.slice(0, line).join("\n").length;
      box.focus();
      box.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end);
      box.scrollTop = (box.scrollHeight * (line - 2)) / lines.length;
    },
  };
  const riddle = riddleSolver(desk);
  const board = boardSolver(desk);

  function readBox(): void {
    const text = box.value;
    askLatest(() => callTool("kindOf", text))
      .then((kind) => {
        if (text.trim()) (kind === "board" ? board : riddle).read(text);
        else for (const part of [desk.question, desk.answer]) fill(part);
      })
      .catch(toastError);
  }

  box.oninput = readBox;
  byId("starters").prepend(
    button({ class: "plain" }, () => riddle.startBlank(), "Tap in a riddle"),
    button({ class: "plain" }, () => board.startBlank(), "Tap in a board"),
  );
  const examples = [...RIDDLE_EXAMPLES, ...BOARD_EXAMPLES].map(({ label, text }) =>
    button({}, () => desk.type(text), label),
  );
  byId("starters").after(h("p", { class: "note examples" }, "Try:", ...examples));
  // The browser may have restored the text, or it was typed before this script came.
  if (box.value) readBox();
}
