// The engine's saves in storage. One that does not open is never thrown away.

import { messageOf } from "./messages";
import { keepInMemory, read, write } from "./storage";
import { toast } from "./toast";

/** Keys whose saves come from a newer release. */
const untouchable = new Set<string>();
/** Each save as this tab last read or wrote it. */
const known = new Map<string, string | null>();
let hasWarned = false;

export function load<Saved>(
  key: string,
  open: (text: string) => Saved,
  text = read(key),
): Saved | null {
  known.set(key, text);
  try {
    return text === null ? null : open(text);
  } catch (error) {
    putAside(key, text, error);
    return null;
  }
}

/** Deals with a save that the engine has refused with `error`. */
export function putAside(key: string, text: string | null, error: unknown): void {
  known.set(key, null);
  if (messageOf(error) === "newer") {
    toast("Your save is from a newer Picklock. It is left as it is, so this play is not saved.");
  } else if (write(`damaged.${key}.${Date.now()}`, text)) {
    toast("A damaged save could not be opened. It has been set aside, not deleted.");
    write(key, null);
    return;
  } else toast("A damaged save could not be opened. It is left as it is, so nothing is saved.");
  untouchable.add(key);
  keepInMemory(key, null);
}

/** Tells whether the save will outlast the page. */
export function store(key: string, text: string | null): boolean {
  known.set(key, text);
  if (untouchable.has(key)) {
    keepInMemory(key, text);
    return false;
  }
  const isWritten = write(key, text);
  if (!isWritten && !hasWarned) {
    hasWarned = true;
    toast("This browser will not let Picklock save. You can play on, but nothing is kept.");
  }
  return isWritten;
}

/** Whether another tab has changed a save since this one used it. */
export function isOvertaken(key: string): boolean {
  return known.get(key) !== read(key);
}
