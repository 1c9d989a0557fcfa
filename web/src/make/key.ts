// A key with hints or worked solutions.

import type { Order, Working } from "../../generated/types";
import { ask } from "../shared/engine/tools";

/** Worked solutions by puzzle id, kept so that a new title or paper size need not redo them. */
let known = new Map<string, Working>();
let knownIn = "";

/** `goOn` is asked before each puzzle that needs work, and may stop it all. */
export async function fullKey(
  order: Order,
  goOn: (done: number) => boolean,
): Promise<string[] | null> {
  const language = order.language ?? "en";
  if (language !== knownIn) known.clear();
  knownIn = language;
  const workings = new Map([...known].filter(([id]) => order.ids.includes(id)));
  known = workings;
  for (const [done, id] of order.ids.entries()) {
    if (workings.has(id)) continue;
    if (!goOn(done)) return null;
    workings.set(id, await ask("working", [id, language]));
  }
  return ask("fullKey", { order, workings: order.ids.flatMap((id) => workings.get(id) ?? []) });
}
