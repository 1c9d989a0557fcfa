// `localStorage` throws when it is blocked or full. The games then play on from memory.

/** The results of both games. */
export const PROGRESS = "progress";

const PREFIX = "picklock.";
// On the window, since each of a page's bundles has its own copy of this module.
const page: Window & { unsaved?: Map<string, string | null> } = window;
page.unsaved ??= new Map();
const { unsaved } = page;

export function read(key: string): string | null {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : readStored(key);
}

/** What other tabs see, whatever this one could not write. */
export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

export function storedKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Whenever another tab may have written: it just did, or this page is back from the history. */
export function onChangeElsewhere(handle: () => void): void {
  addEventListener("storage", handle);
  addEventListener("pageshow", ({ persisted }) => persisted && handle());
}

/** `null` removes the key. Tells whether the change will outlast the page. */
export function write(key: string, value: string | null): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    keepInMemory(key, value);
    return false;
  }
}

export function keepInMemory(key: string, value: string | null): void {
  unsaved.set(key, value);
}

/** For the page's own small notes, which lose nothing of worth if they do not parse. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}
