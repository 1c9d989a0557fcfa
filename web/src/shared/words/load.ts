// Fetching catalogues, and putting messages into words with them.

import { FluentBundle, FluentResource, type FluentValue } from "@fluent/bundle";
import { unavailable } from "../engine/failure";
import type { Message } from "./say";

const catalogues = new Map<string, FluentBundle>();
const downloads = new Map<string, Promise<void>>();

function CAPITAL([text = ""]: FluentValue[]): FluentValue {
  return typeof text === "string" ? text.replace(/^./u, (first) => first.toUpperCase()) : text;
}

function catalogueOf(language: string): FluentBundle {
  const known = catalogues.get(language);
  const catalogue =
    known ?? new FluentBundle(language, { functions: { CAPITAL }, useIsolating: false });
  catalogues.set(language, catalogue);
  return catalogue;
}

async function download(language: string, file: string): Promise<void> {
  const response = await fetch(new URL(file, import.meta.url));
  if (!response.ok) throw unavailable();
  const messages = new FluentResource(await response.text());
  catalogueOf(language).addResource(messages, { allowOverrides: true });
}

/** Fetches a file of messages once: by default, all of the language. After a failure it tries again. */
export function loadWords(language = "en", file = CATALOGUES[language] ?? ""): Promise<void> {
  const loading =
    downloads.get(file) ??
    download(language, file).catch(() => {
      downloads.delete(file);
      throw unavailable();
    });
  downloads.set(file, loading);
  return loading;
}

/** In English, if the language lacks it. */
export function word([id, fillings = {}]: Message, language: string): string {
  const catalogue = catalogueOf(catalogueOf(language).hasMessage(id) ? language : "en");
  const pattern = catalogue.getMessage(id)?.value;
  if (pattern == null) throw new Error(`no catalogue has ${id}`);
  const worded = Object.entries(fillings).map(([name, value]) => [
    name,
    Array.isArray(value) ? word(value, language) : value,
  ]);
  return catalogue.formatPattern(pattern, Object.fromEntries(worded));
}

globalThis.wordMessage = word;
