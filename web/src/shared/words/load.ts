// Fetching catalogues, and putting messages into words with them.

import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import { unavailable } from "../engine/failure";
import { language } from "./language";
import { translateMarkup } from "./markup";
import { hasWords, type Message, WORDED } from "./say";

/** A file of words, as the site's build writes it. */
interface Words {
  /** In Fluent. What the language lacks is there in English. */
  messages: string;
  /** For each English phrase in the pages' markup. */
  phrases: Record<string, string>;
}

const catalogues = new Map<string, FluentBundle>();
const downloads = new Map<string, Promise<void>>();

function CAPITAL([text = ""]: FluentValue[]): FluentValue {
  return typeof text === "string" ? text.replace(/^./u, (first) => first.toUpperCase()) : text;
}

export function hasCatalogue(code: string): boolean {
  return catalogues.has(code);
}

/** In place of any that the language had. */
async function download(file: string | undefined, code: string): Promise<void> {
  const response = await fetch(new URL(file ?? "", import.meta.url));
  const { messages, phrases }: Words = await response.json();
  const catalogue = new FluentBundle(code, { functions: { CAPITAL }, useIsolating: false });
  catalogue.addResource(new FluentResource(messages));
  catalogues.set(code, catalogue);
  if (code !== language() || hasWords()) return;
  globalThis.pageWords = { word, load: loadWords };
  if (globalThis.document) translateMarkup(phrases);
  dispatchEvent(new Event(WORDED));
}

/** Fetches all of a language, once. After a failure it tries again. */
export function loadWords(code = language()): Promise<void> {
  const loading =
    downloads.get(code) ??
    download(CATALOGUES[code], code).catch(() => {
      downloads.delete(code);
      throw unavailable();
    });
  downloads.set(code, loading);
  return loading;
}

/** Fetches just what a door needs, from a file for each language. */
export function loadDoorWords(files: Record<string, string>): Promise<void> {
  return download(files[language()], language()).catch(() => Promise.reject(unavailable()));
}

export function word([id, fillings = {}]: Message, code = language()): string {
  const catalogue = catalogues.get(code);
  const pattern = catalogue?.getMessage(id)?.value;
  if (!catalogue || pattern == null) throw new Error(`no catalogue has ${id}`);
  const worded = Object.entries(fillings).map(([name, value]) => [
    name,
    Array.isArray(value) ? word(value, code) : value,
  ]);
  // A slip in one translation must not take the whole answer with it.
  const faults: Error[] = [];
  const text = catalogue.formatPattern(pattern, Object.fromEntries(worded), faults);
  for (const fault of faults) console.error(`${id} in ${code}: ${fault.message}`);
  return text;
}
