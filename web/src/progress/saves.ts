// The two saves that this page shows and changes. The worker does the reading.

import type { ProfileView } from "../../generated/ProfileView";
import { nowInSeconds, today } from "../shared/calendar";
import { messageOf } from "../shared/messages";
import { randomSeed } from "../shared/numbers";
import { putAside, store } from "../shared/saves";
import { PROGRESS, read } from "../shared/storage";
import { callTool } from "../shared/tools";

const FRIENDS = "friends";

export interface Saves {
  progress: string;
  circle: string;
}

const newPlayer = randomSeed();
const stored = (): string => `${read(PROGRESS)} ${read(FRIENDS)}`;
let shown = "";

/** What the engine says of a text that does not open, as opposed to a failed download. */
export function isRefusal(error: unknown): boolean {
  return ["damaged", "newer"].includes(messageOf(error));
}

async function checked(key: string, check: (save: string) => Promise<string>): Promise<string> {
  const text = read(key);
  try {
    return await check(text ?? "");
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (read(key) === text) putAside(key, text, error);
    return checked(key, check);
  }
}

export async function saves(): Promise<Saves> {
  return {
    progress: await checked(PROGRESS, (save) => callTool("checkResults", save)),
    circle: await checked(FRIENDS, (save) => callTool("checkCircle", save, newPlayer)),
  };
}

/** Whether the saves have changed since the last profile. A game in another tab writes much else. */
export function isOutdated(): boolean {
  return stored() !== shown;
}

export async function profile(): Promise<ProfileView> {
  shown = stored();
  const { progress, circle } = await saves();
  return JSON.parse(await callTool("profile", progress, circle, today(), nowInSeconds()));
}

/** Stores the saves that `work` gives. If another tab wrote meanwhile, it works on that instead. */
export async function change<Changed extends Partial<Saves>>(
  work: (saves: Saves) => Promise<Changed>,
): Promise<Changed> {
  const before = stored();
  const changed = await work(await saves());
  if (stored() !== before) return change(work);
  if (changed.progress) store(PROGRESS, changed.progress);
  if (changed.circle) store(FRIENDS, changed.circle);
  return changed;
}

export function changeCircle(work: (circle: string) => Promise<string>): Promise<unknown> {
  return change(async ({ circle }) => ({ circle: await work(circle) }));
}
