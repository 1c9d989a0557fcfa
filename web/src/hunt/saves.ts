// What a device keeps of each hunt. It is apart from the player's own games, so that a part is never
// offered without its hunt, and a hunt can start afresh.

import { HUNT, HUNT_CLOCK, HUNT_CODES, HUNT_PLACE, type Key, SETTINGS } from "../../generated/keys";
import { askToPersist, read, readJson, store, write } from "../shared/device/storage";
import type { HuntClock } from "./clock";

/** How the home page lists a hunt under way. */
export interface HuntPlace {
  title: string;
  /** Of the part to open next, from 1. */
  number: number;
  count: number;
  fragment: string;
}

type HuntKey = `${typeof HUNT}${string}`;

const huntKeys = (): HuntKey[] =>
  store.keys().filter((key): key is HuntKey => key.startsWith(HUNT));

export class HuntSaves {
  /** `prefix` is that of each of its keys, and of those of the games in its frames. */
  constructor(readonly prefix: HuntKey) {}

  static named(name: string): HuntSaves {
    return new HuntSaves(`${HUNT}${name}.`);
  }

  /** What has opened each puzzle, by its id. */
  codes(): Record<string, string> {
    const stored = Object.entries(Object(readJson(this.own(HUNT_CODES))));
    return Object.fromEntries(
      stored.filter((pair): pair is [string, string] => typeof pair[1] === "string"),
    );
  }

  addCode(id: string, code: string): void {
    write(this.own(HUNT_CODES), JSON.stringify({ ...this.codes(), [id]: code }));
    askToPersist();
  }

  /** `undefined` until the hunt begins. */
  clock(): HuntClock | undefined {
    const { began, ended } = Object(readJson(this.own(HUNT_CLOCK)));
    if (!Number.isFinite(began)) return undefined;
    return Number.isFinite(ended) ? { began, ended } : { began };
  }

  begin(): void {
    if (!this.clock()) write(this.own(HUNT_CLOCK), JSON.stringify({ began: Date.now() }));
  }

  /** Only the first time counts. */
  end(): void {
    const clock = this.clock();
    if (clock && !clock.ended)
      write(this.own(HUNT_CLOCK), JSON.stringify({ ...clock, ended: Date.now() }));
  }

  /** `undefined` takes it off the home page. */
  keepPlace(place: HuntPlace | undefined): void {
    write(this.own(HUNT_PLACE), place && JSON.stringify(place));
  }

  /** Its games play as the player's own do. */
  copySettings(): void {
    write(this.own(SETTINGS), read(SETTINGS) ?? undefined);
  }

  /** Gives a way back. */
  clear(): () => void {
    const stored = huntKeys().filter((key) => key.startsWith(this.prefix));
    // Where storage is full or blocked, these are only in memory, and are not listed.
    const unlisted = [this.own(HUNT_CODES), this.own(HUNT_CLOCK)];
    // A tab that sees codes and no clock starts one, so the codes go first and come back last.
    const keys = [...new Set([...unlisted, ...stored])];
    const kept = keys.map((key) => [key, read(key)] as const);
    for (const [key] of kept) write(key, undefined);
    return () => {
      for (const [key, text] of [...kept].reverse()) write(key, text ?? undefined);
    };
  }

  private own(key: Key): HuntKey {
    return `${this.prefix}${key}`;
  }
}

/** The second release kept only the words "Part 2 of 3", with the numbers in that order. */
function readPlace(key: HuntKey): HuntPlace {
  const stored = Object(readJson(key));
  const [number, count] = `${stored.part}`.match(/\d+/g)?.map(Number) ?? [];
  return { number, count, ...stored };
}

export function huntsUnderWay(): (HuntPlace & { saves: HuntSaves })[] {
  const keys = huntKeys().filter((key) => key.endsWith(`.${HUNT_PLACE}`));
  const isWhole = ({ title, number, count, fragment }: HuntPlace): boolean =>
    [title, fragment].every((field) => typeof field === "string") &&
    [number, count].every(Number.isInteger);
  const savesOf = (key: HuntKey) => new HuntSaves(key.slice(0, -HUNT_PLACE.length) as HuntKey);
  return keys.map((key) => ({ ...readPlace(key), saves: savesOf(key) })).filter(isWhole);
}
