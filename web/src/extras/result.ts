// A finished puzzle: its result for a friend, and beside a friend's.

import type { BoardView } from "../../generated/BoardView";
import type { Brag } from "../../generated/Brag";
import type { LockView } from "../../generated/LockView";
import { dayName, isoDate } from "../shared/calendar";
import { openDialog } from "../shared/dialog";
import { button, h } from "../shared/dom";
import { type Link, titleOf } from "../shared/link";
import { share } from "./share";

export interface Finished {
  puzzle: LockView | BoardView;
  link: Link;
  own: Brag;
  rival: Brag | undefined;
}

/** Long enough to see the lock spring or the last daemon upload. */
const SAVOUR_MS = 900;

/** With a friend's result to compare, that comes first. */
export function sharePuzzle(finished: Finished): void {
  if (finished.rival) compare(finished, finished.rival);
  else send(finished);
}

export function compareLater(finished: Finished): void {
  const { rival } = finished;
  setTimeout(
    () => rival && !document.querySelector("dialog") && compare(finished, rival),
    SAVOUR_MS,
  );
}

function send({ puzzle, link, own }: Finished): void {
  const terms = new URLSearchParams(link.terms);
  terms.delete("result");
  if (link.day !== undefined) terms.set("daily", isoDate(link.day));
  terms.set("result", own.sealed);
  const isLock = "clues" in puzzle;
  const kind = isLock
    ? `${puzzle.difficulty} lock`
    : puzzle.tier
      ? `tier ${puzzle.tier} board`
      : "board";
  const name = link.day === undefined ? titleOf(link) : `Daily, ${dayName(link.day)}`;
  const heading = ["Picklock", name, kind].filter(Boolean).join(" · ");
  share({
    text: `${heading}\n${summary(own)}`,
    path: `${isLock ? "lock" : "breach"}/#${puzzle.id}&${terms}`,
    inPlaceOfLink: `${typed(puzzle)}\n\nTo play it, paste this id on Picklock’s home page:\n${puzzle.id}&${terms}`,
  });
}

function typed(puzzle: LockView | BoardView): string {
  if ("clues" in puzzle) {
    const spelled = (guess: number[]): string =>
      guess.map((symbol) => puzzle.alphabet[symbol]).join("");
    const clues = puzzle.clues.map(({ guess, text }) =>
      guess.length ? `${spelled(guess)}: ${text}` : text,
    );
    return [puzzle.summary, ...clues].join("\n");
  }
  const daemons = puzzle.daemons.map(({ codes }) => codes);
  const lines = [...puzzle.grid, [], ...daemons].map((codes) => codes.join(" "));
  return [...lines, `Buffer: ${puzzle.buffer}`].join("\n");
}

function count(number: number, one: string, many = `${one}s`): string {
  return `${number || "no"} ${number === 1 ? one : many}`;
}

function marks({ lock, board }: Brag): string {
  return board
    ? "■".repeat(Math.min(board.uploaded, 10)).padEnd(Math.min(board.daemons, 10), "□")
    : "★".repeat(Math.min(lock?.stars ?? 0, 3)).padEnd(3, "☆");
}

function outcome({ lock, solved }: Brag): string {
  if (lock) return solved ? "Opened" : "Solution shown";
  return solved ? "Breached" : "Failed";
}

function time({ board }: Brag): string {
  if (!board || board.clock === "off") return "no clock";
  return `${(board.elapsedMs / 1000).toFixed(1)} s${board.clock === "double" ? " (double time)" : ""}`;
}

function summary(brag: Brag): string {
  const { lock, board, points } = brag;
  const figures = lock
    ? [count(lock.wrongCodes, "wrong try", "wrong tries"), count(lock.hints, "hint")]
    : [count(board?.picks ?? 0, "pick"), time(brag)];
  const worth = points === null ? "unscored" : count(points, "point");
  return `${marks(brag)} ${[outcome(brag), worth, ...figures].join(" · ")}`;
}

function compare(finished: Finished, rival: Brag): void {
  const { own } = finished;
  const row = (name: string, figure: (brag: Brag) => unknown): HTMLElement =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, name),
      ...[own, rival].map((brag) => h("td", {}, `${figure(brag) ?? "–"}`)),
    );
  const rows = own.lock
    ? [
        row("Stars", marks),
        row("Wrong tries", ({ lock }) => lock?.wrongCodes),
        row("Hints", ({ lock }) => lock?.hints),
      ]
    : [row("Daemons", marks), row("Picks", ({ board }) => board?.picks), row("Time", time)];
  const heads = ["You", "Friend"].map((name) => h("th", { scope: "col" }, name));
  const dialog = openDialog(
    verdict(own, rival),
    h(
      "table",
      { class: "versus" },
      h("tr", {}, h("td"), ...heads),
      row("Result", outcome),
      ...rows,
      row("Points", ({ points }) => points ?? "unscored"),
    ),
    h("p", { class: "note" }, "Results are on trust: nothing checks what a link claims."),
    button({ class: "strong" }, () => send(finished), "Send yours back"),
  );
  dialog.classList.add("narrow");
}

function verdict(own: Brag, rival: Brag): string {
  if (own.points === null || rival.points === null) return "Side by side";
  if (own.points === rival.points) return "A dead heat";
  return own.points > rival.points ? "You win this one" : "Your friend wins this one";
}
