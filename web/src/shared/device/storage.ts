// `localStorage` throws when it is blocked or full. The pages then go on from memory.

import { ASKED_TO_PERSIST, type Key } from "../../../generated/keys";
import type { Store } from "../../../generated/play";

/** A hunt gives the games in its frames a place of their own. */
const PREFIX = `picklock.${frameElement?.getAttribute("data-saves") ?? ""}`;

function readStored(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

function writeStored(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

function storedKeys(): string[] {
  try {
    const own = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return own.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** `localStorage` itself, which other tabs see too. The engine keeps its saves here. */
export const store: Store = { read: readStored, write: writeStored, keys: storedKeys };

// On the window, since each of a page's bundles has its own copy of this module.
const page: Window & { unsaved?: Map<string, string | undefined> } = window;
page.unsaved ??= new Map();
const { unsaved } = page;

/** Reads a value of the page's own, from memory if storing it has failed. */
export function read(key: Key): string | null {
  return unsaved.has(key) ? (unsaved.get(key) ?? null) : readStored(key);
}

/** `undefined` removes the key. Returns whether the change will outlast the page. */
export function write(key: Key, text: string | undefined): boolean {
  const isWritten = writeStored(key, text);
  if (isWritten) unsaved.delete(key);
  else unsaved.set(key, text);
  return isWritten;
}

export function readJson(key: Key): unknown {
  try {
    return JSON.parse(read(key) ?? "null");
  } catch {
    return null;
  }
}

export function readList(key: Key): unknown[] {
  const stored = readJson(key);
  return Array.isArray(stored) ? stored : [];
}

/** `defaults`, with each stored field that has the same type and, if any are listed, an `allowed` value. */
export function readFields<Fields extends object>(
  key: Key,
  defaults: Fields,
  allowed: { [Name in keyof Fields]?: readonly Fields[Name][] } = {},
): Fields {
  const stored: Record<string, unknown> = Object(readJson(key));
  const isSound = ([name, value]: [string, unknown]): boolean =>
    typeof value === typeof defaults[name as keyof Fields] &&
    (allowed[name as keyof Fields] as unknown[] | undefined)?.includes(value) !== false;
  return { ...defaults, ...Object.fromEntries(Object.entries(stored).filter(isSound)) };
}

/** Whenever another tab may have written: it just did, or this page is back from the history. */
export function onChangeElsewhere(handle: () => void): void {
  addEventListener("storage", handle);
  addEventListener("pageshow", ({ persisted }) => persisted && handle());
}

/** Asks the browser, once, never to evict the saves. It may prompt, so wait until there are some. */
export function askToPersist(): void {
  if (!read(ASKED_TO_PERSIST) && write(ASKED_TO_PERSIST, "asked"))
    navigator.storage?.persist?.().catch(() => {});
}
