// The engine's saves in storage. One that does not open is never thrown away.

import type { ProgressView } from "../../generated/ProgressView";
import { Results } from "../../generated/play";
import { messageOf } from "./messages";
import { keepInMemory, PROGRESS, read, write } from "./storage";
import { toast } from "./toast";

/** Keys whose saves come from a newer release. */
const untouchable = new Set<string>();
let hasWarned = false;

export function load<Saved>(key: string, open: (text: string) => Saved): Saved | null {
  const text = read(key);
  try {
    return text === null ? null : open(text);
  } catch (error) {
    if (messageOf(error) === "newer") {
      toast("Your save is from a newer Picklock. It is left as it is, so this play is not saved.");
    } else if (write(`damaged.${key}.${Date.now()}`, text)) {
      toast("A damaged save could not be opened. It has been set aside, not deleted.");
      write(key, null);
      return null;
    }
    untouchable.add(key);
    keepInMemory(key, null);
    return null;
  }
}

export function store(key: string, text: string | null): void {
  if (untouchable.has(key)) keepInMemory(key, text);
  else if (!write(key, text) && !hasWarned) {
    hasWarned = true;
    toast("This browser will not let Picklock save. You can play on, but nothing is kept.");
  }
}

/** Always from storage, so that one tab never undoes what another has recorded. */
export function withResults<T>(use: (results: Results) => T): T {
  const results = load(PROGRESS, (text) => Results.load(text)) ?? new Results();
  try {
    return use(results);
  } finally {
    results.free();
  }
}

export function record(change: (results: Results) => void): void {
  withResults((results) => {
    change(results);
    store(PROGRESS, results.save());
  });
}

export function progress(): ProgressView {
  return withResults((results) => JSON.parse(results.view()));
}
