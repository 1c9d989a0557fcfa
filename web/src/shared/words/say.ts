// A page's own words. Every bundle of a page shares the catalogue that `load.ts` has fetched.

/** An id in the catalogues, and what fills its gaps. */
export type Message = [id: string, fillings?: Fillings];
export interface Fillings {
  [name: string]: string | number | Message;
}

declare global {
  /** There once any words have come. `load` fetches all of them. */
  var pageWords: { word(message: Message): string; load(): Promise<void> } | undefined;
}

export const WORDED = "worded";

export function hasWords(): boolean {
  return !!globalThis.pageWords;
}

/** For a bundle that may come before the words do. */
export async function worded(): Promise<void> {
  if (!hasWords()) await new Promise((done) => addEventListener(WORDED, done));
}

/** The id is always written out, since the build ships only the messages that it finds. */
export function say(id: string, fillings: Fillings = {}): string {
  if (!globalThis.pageWords) throw new Error(`${id} is said before any words have come`);
  return globalThis.pageWords.word([id, fillings]);
}
