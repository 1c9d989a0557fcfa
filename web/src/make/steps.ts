// Worked solutions for the key. They outlast a change of title or paper, which cannot alter them.

import type { WorkedSolution } from "../../generated/WorkedSolution";
import { askLatest } from "../shared/live";
import { callTool } from "../shared/tools";

const known = new Map<string, string[]>();

/** The steps of every lock, as `answerKey` takes them. `onEach` is told of each that is not kept. */
export async function stepsOf(ids: string[], onEach: (done: number) => void): Promise<string> {
  for (const id of known.keys()) if (!ids.includes(id)) known.delete(id);
  for (const [done, id] of ids.entries()) {
    if (known.has(id)) continue;
    onEach(done);
    const worked: WorkedSolution = JSON.parse(
      await askLatest(() => callTool("workedSolution", id)),
    );
    known.set(id, worked.steps);
  }
  const ofLock = (id: string) => (known.get(id) ?? []).map((step) => `${step}\x1f`).join("");
  return ids.map((id) => `${ofLock(id)}\x1e`).join("");
}
