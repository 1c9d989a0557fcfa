// A board's terminal, and the things to check in it.

import { fill, h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { state } from "../state";
import type { Cards } from "../viewport";
import { pictures } from "./actions";
import type { Entry } from "./entry";
import { keepingFocus } from "./focus";
import { cautions, switches } from "./switches";
import { daemonList, headline, keypad, matrix, type Scene, steps } from "./terminal";
import { isWatchedBoard } from "./watching";

const notices = h("section", { class: "card stack", "aria-label": say("terminal-to-check") });
const status = h("h2", { "aria-live": "polite" });
const parts = h("div", { class: "stack" });
const terminal = h(
  "section",
  { class: "terminal terminal-palette stack", "aria-label": say("terminal-board") },
  status,
  parts,
);

let drawn: Entry | undefined;
/** The board as it was when the player was last shown its answer, or asked for its buffer. */
let shown = "";

export function drawBoard(): Cards {
  const { work, goal, boardAnswer, problem } = state;
  const best = boardAnswer?.best ?? null;
  const doubted = work.board?.doubts.map(({ place }) => place).filter((place) => !!place);
  pictures?.trace(work.board?.entry.grid ?? [], best?.path ?? [], doubted ?? []);
  if (!isWatchedBoard()) pictures?.glance(null);
  if (!work.board) {
    shown = "";
    return { question: [], answer: [] };
  }

  const warnings = [...work.board.doubts, ...(boardAnswer?.warnings ?? [])];
  const scene: Scene = { ...work.board, goal, best, warnings, isRefused: !!problem };
  const advice = scene.canResize ? ` ${say("terminal-other-size")}` : "";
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
      steps(scene),
      matrix(scene),
      daemonList(scene),
      h("p", { class: "fault", role: "alert" }, problem && problem.message + advice),
      switches(scene),
      keypad(scene),
      best?.optimal === false && h("p", {}, say("terminal-limit")),
      best && h("a", { class: "strong", href: `../${best.address}` }, say("terminal-play")),
    ),
  );
  const { grid, daemons, buffer, cursor } = scene.entry;
  if (cursor && scene.entry !== drawn && terminal.isConnected)
    terminal.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  drawn = scene.entry;

  const board = JSON.stringify([grid, daemons, buffer]);
  // A watched board's answer shows in the watch panel, so there is nothing to scroll to.
  const isNew = !cursor && (!!best || !buffer) && board !== shown && !isWatchedBoard();
  if (isNew) shown = board;
  const question = warnings.length ? [notices] : [];
  return { question, answer: [terminal], news: isNew ? terminal : undefined };
}

export function revealBoard(): void {
  terminal.scrollIntoView();
}
