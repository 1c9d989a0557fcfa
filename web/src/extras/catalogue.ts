// What the host has added to the site. It can change without a new release.

import type { PackView } from "../../generated/PackView";
import { givePublicRoot, SITE_ROOT } from "../shared/address";
import { readJson, write } from "../shared/storage";

export interface BonusPack extends PackView {
  /** Whether the player has yet to see it on the map. */
  isNew: boolean;
}

interface Catalogue {
  publicUrl: string | null;
  packs: PackView[];
}

const SEEN = "packs.seen";

let packs: PackView[] = [];
let firstReading: Promise<void> | undefined;
let listener: ((packs: BonusPack[]) => void) | undefined;

/** By default the service worker answers at once from its copy. "no-cache" has it ask the host. */
export async function readCatalogue(cache: RequestCache): Promise<void> {
  const response = await fetch(`${SITE_ROOT}catalogue.json`, { cache });
  const catalogue: Catalogue = await response.json();
  givePublicRoot(catalogue.publicUrl);
  packs = catalogue.packs;
  tell();
}

/** Settles once the catalogue is known, or known to be out of reach. */
export function catalogueArrives(): Promise<void> {
  firstReading ??= readCatalogue("default").catch(() => {});
  return firstReading;
}

/** Now, and whenever they may have changed. */
export function onPacks(handle: (packs: BonusPack[]) => void): void {
  listener = handle;
  tell();
}

export function markPacksSeen(): void {
  write(SEEN, JSON.stringify([...new Set([...seenMarks(), ...packs.map(markOf)])]));
  tell();
}

function tell(): void {
  const seen = seenMarks();
  listener?.(packs.map((pack) => ({ ...pack, isNew: !seen.includes(markOf(pack)) })));
}

function seenMarks(): unknown[] {
  const seen = readJson(SEEN);
  return Array.isArray(seen) ? seen : [];
}

/** A pack that has grown is new again. */
function markOf({ name, chapters }: PackView): string {
  return `${name} ${chapters.flatMap(({ locks }) => locks).length}`;
}
