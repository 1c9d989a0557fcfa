import type { ClueChange, Reading, RiddleView, UnreadLine } from "../../../generated/types";
import { ask, askLatest, dropLatest } from "../../shared/engine/tools";
import { problemOf } from "../../shared/ui/text";
import { amendWork, replaceWork } from "../shelf";
import { NO_WORK, state, update } from "../state";

/** Each change is made to the outcome of the one before. */
let changing: Promise<unknown> = Promise.resolve();

/** Unless `isAfresh`, clues that are being tapped in stay. */
export function startRiddle(isAfresh: boolean): void {
  if (isAfresh || !isTappingRiddle())
    replaceWork({ ...NO_WORK, origin: "tapped", riddle: { id: null, reading: null } });
}

export function isTappingRiddle(): boolean {
  return state.work.origin === "tapped" && !!state.work.riddle;
}

/** `null` takes it as it is written. */
export async function solveRiddle(reading: Reading | null): Promise<void> {
  const id = state.work.riddle?.id;
  if (!id) return;
  try {
    const riddleView = withLines(await askLatest("solveRiddle", { id, reading }));
    update({ work: { ...state.work, riddle: { id, reading } }, riddleView, problem: null });
  } catch (error) {
    update({ riddleView: null, problem: { message: problemOf(error), line: null } });
  }
}

/** `index` is `null` for a new clue. `id` stands in for the riddle as written. Rejects if refused. */
export function changeClue(index: number | null, change: ClueChange, id?: string): Promise<void> {
  return inTurn(async () => {
    const view = await edited(index, change, id);
    if (view === undefined) return;
    const unread = state.riddleView?.unread ?? [];
    if (unread.length > 0) return redraft(view, unread);
    const changed = { id: view.writtenId, reading: null };
    amendWork({ text: view.text, riddle: changed }, withLines(view));
  });
}

/** Gives an unread line a clue in its place, or with `null` leaves it out. */
export function mend(line: UnreadLine, change: ClueChange | null): Promise<void> {
  return inTurn(async () => {
    const before = state.riddleView;
    // A second tap finds it gone.
    if (!before?.unread.includes(line)) return;
    const view = change ? await edited(null, change) : before;
    const others = before.unread.filter((other) => other !== line);
    if (view !== undefined) redraft(view, others);
  });
}

function inTurn(apply: () => Promise<void>): Promise<void> {
  const applied = changing.then(apply);
  changing = applied.catch(() => {});
  return applied;
}

/** `undefined` if other work has come since. */
async function edited(
  index: number | null,
  change: ClueChange,
  id?: string,
): Promise<RiddleView | undefined> {
  const { riddle } = state.work;
  dropLatest();
  const view = await ask("editRiddle", { id: id ?? riddle?.id ?? null, index, change });
  return riddle === state.work.riddle ? view : undefined;
}

/** The box gets the clues in our words, and below them what is still unread. */
function redraft(view: RiddleView, unread: UnreadLine[]): void {
  const text = view.text + unread.map((line) => `\n${line.text}\n`).join("");
  const riddle = { id: view.writtenId, reading: null, isDraft: unread.length > 0 };
  const lineOf = (at: number): number => view.text.split("\n").length + 1 + 2 * at;
  const moved = unread.map((line, at) => ({ ...line, line: lineOf(at) }));
  amendWork({ text, riddle }, { ...withLines(view), unread: moved });
}

/** The lines that gave no plain clue stay on show, since the player may be working from them. */
function withLines(view: RiddleView): RiddleView {
  const { unread = [], assumed = [], ignored = [], moreIgnored = 0 } = state.riddleView ?? {};
  const isSameLock = view.lock.summary === state.riddleView?.lock.summary;
  const assumedSymbols = (isSameLock && state.riddleView?.assumedSymbols) || null;
  return { ...view, unread, assumedSymbols, assumed, ignored, moreIgnored };
}
