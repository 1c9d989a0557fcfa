// `localStorage` throws when it is blocked or full. The games then play on from memory.

/** The results of both games. */
export const PROGRESS = "progress";

const PREFIX = "picklock.";
const unsaved = new Map<string, string | null>();

export function read(key: string): string | null {
  try {
    return unsaved.has(key) ? (unsaved.get(key) ?? null) : localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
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
