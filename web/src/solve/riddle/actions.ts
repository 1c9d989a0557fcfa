import type { ClueChange, Reading, RiddleView } from "../../../generated/types";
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
    const riddleView = withIgnored(await askLatest("solveRiddle", { id, reading }));
    update({ work: { ...state.work, riddle: { id, reading } }, riddleView, problem: null });
  } catch (error) {
    update({ riddleView: null, problem: { message: problemOf(error), line: null } });
  }
}

/** `index` is `null` for a new clue. `id` stands in for the riddle as written. Rejects if refused. */
export function changeClue(index: number | null, change: ClueChange, id?: string): Promise<void> {
  const apply = async (): Promise<void> => {
    const { riddle } = state.work;
    dropLatest();
    const view = await ask("editRiddle", { id: id ?? riddle?.id ?? null, index, change });
    if (riddle !== state.work.riddle) return;
    const changed = { id: view?.writtenId ?? null, reading: null };
    amendWork({ text: view?.text ?? "", riddle: changed }, view && withIgnored(view));
  };
  const applied = changing.then(apply);
  changing = applied.catch(() => {});
  return applied;
}

/** The lines that were ignored stay on show, since the player may be adding clues from them. */
function withIgnored(view: RiddleView): RiddleView {
  const { ignored = [], moreIgnored = 0 } = state.riddleView ?? {};
  return { ...view, ignored, moreIgnored };
}
