// Requests to the worker that does the engine's long work.

import type { HintRequests, ToolRequests } from "../../../generated/types";
import { language } from "../words/language";
import { loadWords } from "../words/load";
import { unavailable } from "./failure";
import { unwrap } from "./reply";
import type { Job, ModuleName } from "./worker";

type Requests = HintRequests & ToolRequests;
type Name = keyof Requests;
type Request<Tool extends Name> = Requests[Tool][0];
type Answer<Tool extends Name> = Requests[Tool][1];

const HINTS: Name[] = ["takeHint", "tellHint", "workedSolution"] satisfies (keyof HintRequests)[];

const STOPPED = Symbol();
/** How long an outdated question may hold up the worker. Restarting it costs less than this. */
const PATIENCE_MS = 300;

interface Started {
  worker: Worker;
  /** Every request under way gets this if the worker ends: `null` if it never started. */
  ended: Promise<typeof STOPPED | null>;
  end(how: typeof STOPPED | null): void;
}

let started: Started | undefined;
let running: Promise<unknown> | undefined;
let asked = 0;
/** The module that answers hints: a small one, on a page that needs no other tools yet. */
let hintModule: ModuleName = "tools";

function start(): Started {
  if (started) return started;
  const worker = new Worker(new URL(ASSETS.worker, import.meta.url), {
    type: "module",
    name: language(),
  });
  let end: Started["end"] = () => {};
  const ended: Started["ended"] = new Promise((resolve) => {
    end = (how) => {
      worker.terminate();
      started = undefined;
      resolve(how);
    };
  });
  worker.onerror = () => end(null);
  started = { worker, ended, end };
  return started;
}

async function run(job: Job): Promise<string | null | typeof STOPPED> {
  const { worker, ended } = start();
  const { port1, port2 } = new MessageChannel();
  const answered = new Promise<string | null>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  worker.postMessage(job, [port2]);
  const reply = await Promise.race([answered, ended]);
  port1.close();
  return reply;
}

/** Starts the downloads ahead of the first request. A failure shows when that comes. */
export async function warmTools(module: ModuleName = "tools"): Promise<void> {
  await Promise.allSettled([run({ module }), loadWords()]);
}

/** Downloads only the hint module ahead, or all the tools if the site is stored. */
export function warmHints(): Promise<void> {
  hintModule = navigator.serviceWorker?.controller ? "tools" : "hintDoor";
  return warmTools(hintModule);
}

async function send<Tool extends Name>(
  name: Tool,
  request: Request<Tool>,
): Promise<Answer<Tool> | typeof STOPPED> {
  const module = HINTS.includes(name) ? hintModule : "tools";
  const reply = await run({ module, question: { name, request: JSON.stringify(request) } });
  if (reply === null) throw unavailable();
  if (reply === STOPPED) return STOPPED;
  await loadWords();
  return unwrap(reply);
}

/** Rejects with a `Failure`. */
export async function ask<Tool extends Name>(
  name: Tool,
  request: Request<Tool>,
): Promise<Answer<Tool>> {
  const answer = await send(name, request);
  return answer === STOPPED ? ask(name, request) : answer;
}

/**
 * For results as you type, where only the latest question is worth answering. The promise never
 * settles if a later one overtakes it. `body` has the class `working` until the latest is answered.
 */
export async function askLatest<Tool extends Name>(
  name: Tool,
  request: Request<Tool>,
): Promise<Answer<Tool>> {
  const mine = ++asked;
  const overtaken = new Promise<never>(() => {});
  document.body.classList.add("working");
  if (running) {
    const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, STOPPED));
    const outcome = await Promise.race([running, patience]);
    if (mine !== asked) return overtaken;
    if (outcome === STOPPED) started?.end(STOPPED);
  }
  const sent = send(name, request);
  running = Promise.allSettled([sent]);
  await running;
  if (mine !== asked) return overtaken;
  running = undefined;
  document.body.classList.remove("working");
  const answer = await sent;
  return answer === STOPPED ? overtaken : answer;
}

/** Ignores the answer to any `askLatest` that is still pending. */
export function dropLatest(): void {
  asked++;
  document.body.classList.remove("working");
}
