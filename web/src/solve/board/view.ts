// A board's terminal, and the things to check in it.

import { fill, h } from "../../shared/ui/dom";
import { state } from "../state";
import { pictures } from "./actions";
import type { Entry } from "./entry";
import { keepingFocus } from "./focus";
import { cautions, switches } from "./switches";
import { daemonList, headline, keypad, matrix, type Scene, steps } from "./terminal";
import { isWatchedBoard } from "./watching";

const notices = h("section", { class: "card stack", "aria-label": "Things to check" });
const status = h("h2", { "aria-live": "polite" });
const parts = h("div", { class: "stack" });
const terminal = h(
  "section",
  { class: "terminal terminal-palette stack", "aria-label": "Board" },
  status,
  parts,
);

let drawn: Entry | undefined;

export function drawBoard(): Record<"question" | "answer", HTMLElement[]> {
  const { work, goal, boardAnswer, problem } = state;
  const best = boardAnswer?.best ?? null;
  const doubted = work.board?.doubts.map(({ place }) => place).filter((place) => !!place);
  pictures?.trace(work.board?.entry.grid ?? [], best?.path ?? [], doubted ?? []);
  if (!isWatchedBoard()) pictures?.glance(null);
  if (!work.board) return { question: [], answer: [] };

  const warnings = [...work.board.doubts, ...(boardAnswer?.warnings ?? [])];
  const scene: Scene = { ...work.board, goal, best, warnings, isRefused: !!problem };
  const advice = scene.canResize ? " If the grid has another size, choose it: the codes move." : "";
  fill(notices, ...cautions(scene.doubts, boardAnswer?.warnings ?? []));
  fill(status, headline(scene));
  if (isWatchedBoard())
    pictures?.glance({
      headline: headline(scene),
      grid: scene.entry.grid,
      best,
      isDoubtful: scene.doubts.length > 0,
    });
  keepingFocus(parts, () =>
    fill(
      parts,
      matrix(scene),
      steps(scene),
      daemonList(scene),
      h("p", { class: "fault", role: "alert" }, problem && problem.message + advice),
      switches(scene),
      keypad(scene),
      best?.optimal === false && h("p", {}, "The search hit its limit: a better path may exist."),
      best && h("a", { class: "strong", href: `../${best.address}` }, "Play this board"),
    ),
  );
  if (scene.entry !== drawn && terminal.isConnected)
    terminal
      .querySelector(scene.entry.cursor ? "[aria-current]" : ".asking")
      ?.scrollIntoView({ block: "nearest" });
  drawn = scene.entry;
  return { question: warnings.length ? [notices] : [], answer: [terminal] };
}

export function revealBoard(): void {
  terminal.scrollIntoView();
}
