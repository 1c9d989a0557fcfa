// The box, which hands what is typed to the solver of its kind.

import { button, byId, fill, h } from "../shared/dom";
import { askLatest } from "../shared/live";
import { toastError } from "../shared/toast";
import { callTool, warmTools } from "../shared/tools";
import { BOARD_EXAMPLES, boardSolver } from "./board/solver";
import type { Desk } from "./desk";
import { recall, remember } from "./memory";
import { RIDDLE_EXAMPLES, riddleSolver } from "./riddle/solver";

/** A link to a puzzle, or its bare id. */
const LINK = /^\s*(?:\S*#)?([LB][\w-]{12,})(?:&\S*)?\s*$/;

export function start(): void {
  warmTools();
  const box = byId("box") as HTMLTextAreaElement;
  /** What the player last typed or pasted, which taps and examples write over. */
  let typed = "";
  const restore = button({ hidden: true }, () => desk.type(typed), "my own text");
  const desk: Desk = {
    question: byId("question"),
    answer: byId("answer"),
    picture: byId("picture"),
    type(text) {
      desk.rewrite(text);
      readBox();
    },
    startRiddle: () => riddle.startBlank(true),
    rewrite(text) {
      box.value = text;
      remember(text);
      restore.hidden = !typed || typed === text;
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
    const id = LINK.exec(text)?.[1];
    const hand = (kind: string): void => {
      if (text.trim()) (kind === "board" ? board : riddle).read(text);
      else for (const part of [desk.question, desk.answer]) fill(part);
    };
    const reading = id
      ? askLatest(() => callTool("textOf", id)).then(desk.type)
      : askLatest(() => callTool("kindOf", text)).then(hand);
    reading.catch(toastError);
  }

  function takeTyped(): void {
    typed = box.value;
    restore.hidden = true;
    remember(typed);
    readBox();
  }

  box.oninput = takeTyped;
  byId("starters").prepend(
    button({ class: "plain" }, () => riddle.startBlank(), "Tap in a riddle"),
    button({ class: "plain" }, () => board.startBlank(), "Tap in a board"),
  );
  const examples = [...RIDDLE_EXAMPLES, ...BOARD_EXAMPLES].map(({ label, text }) =>
    button({}, () => desk.type(text), label),
  );
  byId("starters").after(h("p", { class: "note examples" }, "Try:", ...examples, restore));
  // Something may have been typed before this script came.
  box.value ||= recall();
  if (box.value) takeTyped();
}
