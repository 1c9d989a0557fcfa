// What the host has added to the site, as text for the engine. It can change without a new release.

import { SITE_ROOT } from "../shared/site/root";

let catalogue: string | null = null;
let firstReading: Promise<void> | undefined;
let listener: ((catalogue: string) => void) | undefined;

/** By default the service worker answers at once from its copy. "no-cache" has it ask the host. */
export async function readCatalogue(cache: RequestCache): Promise<void> {
  const response = await fetch(`${SITE_ROOT}catalogue.json`, { cache });
  const text = await response.text();
  if (!response.ok || text === catalogue) return;
  catalogue = text;
  listener?.(text);
}

/** Settles once the catalogue is known, or known to be out of reach. */
export async function catalogueArrives(): Promise<string | null> {
  firstReading ??= readCatalogue("default").catch(() => {});
  await firstReading;
  return catalogue;
}

/** Calls `handle` once the catalogue is known, and whenever it changes. */
export function onCatalogue(handle: (catalogue: string) => void): void {
  listener = handle;
  if (catalogue) handle(catalogue);
}
