import type { Edit, Reading, RiddleWork } from "../../../generated/types";
import { ask, askLatest, dropLatest } from "../../shared/engine/tools";
import { problemOf } from "../../shared/ui/text";
import { replaceWork } from "../shelf";
import { NO_ANSWER, NO_WORK, state, update } from "../state";

/** The queue of changes: each waits for the one before. */
let changing: Promise<unknown> = Promise.resolve();

export function unedited(start: RiddleWork["start"]): RiddleWork {
  return { start, edits: [], reading: null };
}

/** Unless `isAfresh`, clues that are being tapped in stay. */
export function startRiddle(isAfresh: boolean): void {
  if (isAfresh || !isTappingRiddle())
    replaceWork({ ...NO_WORK, origin: "tapped", riddle: unedited("nothing") });
}

export function isTappingRiddle(): boolean {
  return state.work.origin === "tapped" && !!state.work.riddle;
}

/** Shows the riddle as it stands, as after a reload. */
export async function solveRiddle(riddle: RiddleWork): Promise<void> {
  try {
    update({ riddleView: await askLatest("solveRiddle", riddle), problem: null });
  } catch (error) {
    update({ ...NO_ANSWER, problem: { message: problemOf(error), line: null } });
  }
}

/** Chooses another way to count bulls and cows, or `null` for the riddle's own words. */
export function chooseReading(reading: Reading | null): Promise<void> {
  return change((riddle) => ({ ...riddle, reading }));
}

/** Rejects if the edit is refused. It resets the chosen reading, which may no longer be needed. */
export function edit(made: Edit, keepsReading = false): Promise<void> {
  const seen = state.work.riddle?.edits;
  return change((riddle) => {
    // A second tap on a row comes after the rows have moved.
    if (made.row !== null && riddle.edits !== seen) return riddle;
    const reading = keepsReading ? riddle.reading : null;
    return { ...riddle, edits: [...riddle.edits, made], reading };
  });
}

export function undoEdit(): Promise<void> {
  return change((riddle) => ({ ...riddle, edits: riddle.edits.slice(0, -1) }));
}

function change(next: (riddle: RiddleWork) => RiddleWork): Promise<void> {
  const apply = async (): Promise<void> => {
    const before = state.work.riddle;
    if (!before) return;
    const riddle = next(before);
    dropLatest();
    const riddleView = await ask("solveRiddle", riddle);
    // Other work has come since.
    if (before !== state.work.riddle) return;
    // A pasted text stays as it is. Tapped clues have none, so the box gets them in our words.
    const text = isTappingRiddle() ? (riddleView?.text ?? "") : state.work.text;
    update({ work: { ...state.work, text, riddle }, riddleView, problem: null });
  };
  const applied = changing.then(apply);
  changing = applied.catch(() => {});
  return applied;
}
