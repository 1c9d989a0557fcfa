// Results as you type: only the latest question is worth answering.

import { stopTools } from "./tools";

/** How long an outdated question may hold up the worker. Restarting it costs less than this. */
const PATIENCE_MS = 300;

let running: Promise<void> | null = null;
let latest = 0;

/**
 * Runs `ask` once the question before it is answered or abandoned. The promise never settles if a
 * later question overtakes this one. `body` has the class `working` until the latest is answered.
 */
export async function askLatest<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  const mine = ++latest;
  const overtaken = new Promise<never>(() => {});
  document.body.classList.add("working");
  if (running) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, "spent"));
    const outcome = await Promise.race([running, patience]);
    if (mine !== latest) return overtaken;
    if (outcome === "spent") stopTools();
  }
  const answer = ask();
  running = Promise.allSettled([answer]).then(() => {});
  await running;
  if (mine !== latest) return overtaken;
  running = null;
  document.body.classList.remove("working");
  return answer;
}
