// A key with worked solutions.

import type { Order } from "../../generated/types";
import { ask } from "../shared/engine/tools";

/** They outlast a change of title or paper, which cannot alter them. */
let known = new Map<string, string[]>();

/** `goOn` is asked before each lock that needs work, and may stop it all. */
export async function workedKey(
  order: Order,
  goOn: (done: number) => boolean,
): Promise<string[] | null> {
  const steps = new Map([...known].filter(([id]) => order.ids.includes(id)));
  known = steps;
  for (const [done, id] of order.ids.entries()) {
    if (steps.has(id)) continue;
    if (!goOn(done)) return null;
    steps.set(id, await ask("stepTexts", id));
  }
  return ask("workedKey", { order, steps: order.ids.map((id) => steps.get(id) ?? []) });
}
