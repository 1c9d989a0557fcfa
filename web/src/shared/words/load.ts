// Fetching catalogues, and putting messages into words with them.

import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import { unavailable } from "../engine/failure";
import type { Message } from "./say";

const catalogues = new Map<string, FluentBundle>();
const downloads = new Map<string, Promise<void>>();

function CAPITAL([text = ""]: FluentValue[]): FluentValue {
  return typeof text === "string" ? text.replace(/^./u, (first) => first.toUpperCase()) : text;
}

export function hasWords(language: string): boolean {
  return catalogues.has(language);
}

/** In place of any that the language had. */
export function addWords(source: string, language = "en"): void {
  const catalogue = new FluentBundle(language, { functions: { CAPITAL }, useIsolating: false });
  catalogue.addResource(new FluentResource(source));
  catalogues.set(language, catalogue);
}

async function download(language: string): Promise<void> {
  const response = await fetch(new URL(CATALOGUES[language] ?? "", import.meta.url));
  if (!response.ok) throw unavailable();
  addWords(await response.text(), language);
}

/** Fetches all of a language, once. After a failure it tries again. */
export function loadWords(language = "en"): Promise<void> {
  const loading =
    downloads.get(language) ??
    download(language).catch(() => {
      downloads.delete(language);
      throw unavailable();
    });
  downloads.set(language, loading);
  return loading;
}

/** In English, if the language lacks it. */
export function word([id, fillings = {}]: Message, language: string): string {
  const catalogue = catalogues.get(catalogues.get(language)?.hasMessage(id) ? language : "en");
  const pattern = catalogue?.getMessage(id)?.value;
  if (!catalogue || pattern == null) throw new Error(`no catalogue has ${id}`);
  const worded = Object.entries(fillings).map(([name, value]) => [
    name,
    Array.isArray(value) ? word(value, language) : value,
  ]);
  return catalogue.formatPattern(pattern, Object.fromEntries(worded));
}

globalThis.pageWords = { word, load: loadWords };
