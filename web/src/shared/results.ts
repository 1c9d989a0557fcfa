// The results of both games, merged with whatever other tabs record.

import type { Brag } from "../../generated/Brag";
import type { ProgressView } from "../../generated/ProgressView";
import { openBrag, Results } from "../../generated/play";
import { today } from "./calendar";
import { type Link, termsOf } from "./link";
import { load, store } from "./saves";
import { onChangeElsewhere, PROGRESS, read, readStored, write } from "./storage";
import { toast } from "./toast";

const ASKED_TO_PERSIST = "persist";

let own: Results | undefined;
/** The stored save that `own` already holds. */
let seen: string | null = null;

export function results(): Results {
  const text = readStored(PROGRESS);
  const stored = text === seen ? null : load(PROGRESS, (save) => Results.load(save), text);
  seen = text;
  if (!own) {
    own = stored ?? new Results();
    onChangeElsewhere(results);
  } else if (stored) {
    own.merge(stored);
    stored.free();
    // Storage has no locks, so the other tab may have written over something of ours.
    keep(own);
  }
  return own;
}

export function record<T>(change: (results: Results) => T): T {
  const current = results();
  const outcome = change(current);
  keep(current);
  return outcome;
}

function keep(current: Results): void {
  const text = current.save();
  if (text !== seen && store(PROGRESS, text)) seen = text;
}

export function progress(): ProgressView {
  return JSON.parse(results().view(today()));
}

/** Once, after a win: by then there is something to lose, and a browser may ask the player. */
export function askToPersist(): void {
  if (!read(ASKED_TO_PERSIST) && write(ASKED_TO_PERSIST, "asked"))
    navigator.storage?.persist?.().catch(() => {});
}

/**
 * Whether `link` leads to the puzzle of its day, whose id is `dailyId`. If so, it is now begun.
 * Throws a message for the player if the link has nothing else to open.
 */
export function beginsDaily(link: Link, dailyId: string, isBoard: boolean): boolean {
  const { id, day = 0 } = link;
  if (id && id !== dailyId) return false;
  const isOut = record((current) => current.beginDaily(isBoard, day, today()));
  if (!isOut && !id) throw new Error("that day’s puzzle is not out yet");
  return isOut;
}

/** The result of the friend who sent `link`, if it has one. */
export function rivalIn(link: Link | undefined): Brag | undefined {
  const [sealed] = termsOf(link, "result");
  try {
    return link && sealed !== undefined ? JSON.parse(openBrag(sealed, link.id)) : undefined;
  } catch {
    toast("Your friend’s result is cut off or altered in this link. The puzzle itself is whole.");
    return undefined;
  }
}
