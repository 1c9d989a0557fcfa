// All that the player can do. Each action asks the engine, and puts its answer into the state.

import type { BreachAction, BreachScreen, GameLink } from "../../generated/types";
import { settings } from "../shared/device/settings";
import { askToPersist } from "../shared/device/storage";
import { onceWhole, play, playWhole } from "../shared/engine/play";
import { clearLink, isFramed } from "../shared/site/root";
import { compareSoon, prepareSharing, sharePuzzle } from "../shared/site/sharing";
import { afterPaint } from "../shared/ui/dom";
import { raiseShield } from "../shared/ui/guard";
import type { Place } from "../shared/ui/place";
import { toastBriefly } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { announce, spokenBuffer, spokenChange } from "./speech";
import { boardOf, state, statusOf, update } from "./state";
import { elapsed } from "./stopwatch";

export function send(action: BreachAction): BreachScreen {
  const request = { action, clock: settings().clock, isEmbedded: isFramed() };
  // A heist is only ever opened by the whole engine.
  return state.heist ? playWhole("playHeist", [state.heist, request]) : play("playBreach", request);
}

/** `isReturn`: the player is coming back to this board, so it opens paused if its clock would run. */
export function showBoard(screen: BreachScreen, isReturn: boolean): void {
  const { board } = screen;
  if (!board && !screen.heist) {
    showLobby();
    return;
  }
  update({
    screen,
    lobby: undefined,
    round: state.round + 1,
    isPaused: !!board && (board.awaitsReveal || (isReturn && board.clockRuns)),
    isPlanning: !!board?.planned,
    rewriting: undefined,
    pointed: undefined,
    hovered: undefined,
    pinned: undefined,
    debrief: board?.outcome ? play("debrief", state.heist ?? null) : undefined,
    pathInFront: board?.path.length ? "own" : "best",
  });
  if (board?.outcome || screen.heist?.ending) prepareSharing();
}

export function showLobby(): void {
  clearLink();
  update({ heist: undefined });
  const { round } = state;
  onceWhole(() => {
    if (state.round !== round) return;
    update({ screen: send("look"), lobby: playWhole("breachLobby", null), problem: undefined });
  });
}

/** Goes to another board. */
export function goTo(action: BreachAction): void {
  pause();
  update({ heist: undefined });
  showBoard(send(action), action === "openDaily");
  clearLink();
}

/** `link` is what the engine has made of `address`. Throws a message for the player if it does not open. */
export function openBoardLink(address: string, link: GameLink): void {
  pause();
  update({ heist: undefined });
  showBoard(send({ open: address }), true);
  // After midnight, "today's board" would no longer be the one under way.
  if (!link.isLasting) clearLink();
  const board = boardOf(state);
  if (board?.canCompare && link.hasResult) share();
  else if (board?.rivalNotice && !board.outcome && !state.isPaused) toastBriefly(board.rivalNotice);
}

/** Takes in what another tab has done. */
export function catchUp(): void {
  const screen = send("look");
  const fingerprint = (it: BreachScreen | undefined): string =>
    JSON.stringify([it?.heist ?? it?.run, it?.board]);
  if (state.lobby) update({ screen, lobby: playWhole("breachLobby", null) });
  else if (fingerprint(screen) !== fingerprint(state.screen)) {
    if (!screen.heist && screen.board?.id !== state.screen?.board?.id) clearLink();
    showBoard(screen, true);
  }
}

/** Picks a cell. While planning, it sends the new `plan` instead. */
export function pick(cell: Place, plan?: Place[]): void {
  const before = boardOf(state);
  if (!before || before.outcome || state.isPaused) return;
  const elapsedMs = elapsed();
  const screen = plan ? move({ sketch: { plan, elapsedMs } }) : move({ pick: { cell, elapsedMs } });
  const { board, refusal } = screen;
  if (refusal) update({ refusals: state.refusals + 1 });
  const change = board && board.path.length > before.path.length ? spokenChange(before, board) : "";
  afterPaint(() => announce(`${change} ${statusOf(screen).text}`));
}

/** Tells the engine the time, so that a save has it. */
export function tick(): void {
  const screen = send({ tick: { elapsedMs: elapsed() } });
  // Keeps the message about the last refused pick on screen.
  show({ ...screen, refusal: state.screen?.refusal ?? null });
}

/** Stops the clock and covers the board. */
export function pause(): void {
  if (state.isPaused || boardOf(state)?.outcome !== null) return;
  tick();
  update({ isPaused: !boardOf(state)?.outcome });
}

export function togglePause(): void {
  if (state.isPaused) update({ isPaused: false });
  else pause();
}

export function giveUp(): void {
  move("giveUp");
}

export function undo(): void {
  const picks = boardOf(state)?.path.length;
  const screen = send("undo");
  if (!screen.board || screen.board.path.length === picks) return;
  update({ screen, debrief: undefined, isPlanning: false });
  announce(`${say("speech-taken-back")} ${spokenBuffer(screen.board)}`);
}

export function hint(): void {
  if (boardOf(state)?.offersHints) announce(statusOf(move("hint")).text);
}

export function share(): void {
  onceWhole(() => sharePuzzle(playWhole("shareBoard", null)));
}

export function move(action: BreachAction): BreachScreen {
  const screen = send(action);
  show(screen);
  return screen;
}

function show(screen: BreachScreen): void {
  const { round } = state;
  const [before, { board }] = [boardOf(state), screen];
  // Another tab has switched boards, and its storage event has not arrived yet.
  if (board?.id !== before?.id) {
    showBoard(screen, true);
    return;
  }
  update({ screen, isPaused: state.isPaused && !board?.outcome });
  if (!board?.outcome || !before || before.outcome) return;
  raiseShield();
  if (board.outcome === "won") askToPersist();
  const isStillOnShow = (): boolean => state.round === round && !!boardOf(state)?.outcome;
  // The debrief solves the board and lays the page out anew. The pick itself shows first.
  afterPaint(() => {
    if (!isStillOnShow()) return;
    const debrief = play("debrief", state.heist ?? null);
    update({ debrief, pathInFront: board.path.length ? "own" : "best" });
    prepareSharing();
    if (debrief.hasRival && debrief.score)
      onceWhole(() => isStillOnShow() && compareSoon(playWhole("shareBoard", null), isStillOnShow));
  });
}
