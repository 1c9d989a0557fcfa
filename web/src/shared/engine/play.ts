// The engine on the main thread: the games, the results and their saves. A game's first visit
// starts with a door, a small module that can only play, and moves to the whole engine once that
// has loaded.

import * as whole from "../../../generated/play";
import type { BoardRequests, LockRequests, Moment, WholeRequests } from "../../../generated/types";
import { today } from "../device/calendar";
import { randomSeed } from "../device/random";
import { store } from "../device/storage";
import { sentence } from "../ui/text";
import { toast, toastError } from "../ui/toast";
import { loadDoorWords, loadWords } from "../words/load";
import { Failure, unavailable } from "./failure";
import { unwrap } from "./reply";

type DoorRequests = LockRequests & BoardRequests;
type Requests = DoorRequests & WholeRequests;
type Play<Names extends keyof Requests> = <Name extends Names>(
  name: Name,
  request: Requests[Name][0],
) => Requests[Name][1];

interface Engine {
  ask(name: string, request: string, moment: string): string;
}

interface Module<Own = Engine> {
  default(options: { module_or_path: Promise<Response> }): Promise<unknown>;
  Engine: new (storage: typeof store) => Own;
}

export interface Door {
  module: Module;
  /** For each language, the file with the messages that it and its page need. */
  words: Record<string, string>;
  exit: "leaveLockDoor" | "leaveBoardDoor";
}

let engine: Engine | undefined;
/** Set while the page still runs on a door. */
let door: Door | undefined;
let loadingWhole: Promise<void> | undefined;

async function start<Own>(module: Module<Own>, download: Promise<Response>): Promise<Own> {
  await module.default({ module_or_path: download }).catch(() => Promise.reject(unavailable()));
  return new module.Engine(store);
}

/** `download` is begun by the page, so that it runs alongside this script's own. */
export async function startEngine(download: Promise<Response>, own?: Door): Promise<void> {
  if (own && !(await download).url.endsWith(ASSETS.play)) {
    [engine] = await Promise.all([start(own.module, download), loadDoorWords(own.words)]);
    door = own;
  } else [engine] = await Promise.all([start(whole, download), loadWords()]);
}

async function leave({ exit }: Door): Promise<void> {
  const download = fetch(new URL(ASSETS.play, import.meta.url));
  const [next] = await Promise.all([start(whole, download), loadWords()]);
  if (!next.takeOver(play(exit, null))) throw new Failure("bug", "the door's game does not open");
  [engine, door] = [next, undefined];
}

/** Moves from the door to the whole engine. After a failure, the next call tries again. */
export async function loadWhole(): Promise<void> {
  if (!door) return;
  loadingWhole ??= leave(door).finally(() => {
    loadingWhole = undefined;
  });
  await loadingWhole;
}

/** Does work that needs the whole engine: at once, if that is here. */
export function onceWhole(work: () => void): void {
  if (door) loadWhole().then(work).catch(toastError);
  else work();
}

function send(name: string, request: unknown): string {
  if (!engine) throw new Failure("bug", "the engine has not started");
  const moment: Moment = { today: today(), now: Math.floor(Date.now() / 1000), seed: randomSeed() };
  return engine.ask(name, JSON.stringify(request), JSON.stringify(moment));
}

function read<Answer>(reply: string): Answer {
  return unwrap(reply, (notices) => toast(notices.map(sentence).join(" ")));
}

/** For any request. On a game's page it has to wait for `loadWhole` or `onceWhole`. */
export const playWhole: Play<keyof Requests> = (name, request) => read(send(name, request));

/** Throws a `Failure`. Any notices that come with the answer are shown. */
export const play: Play<keyof DoorRequests> = playWhole;
