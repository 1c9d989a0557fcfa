// A page's own words. Every bundle of a page shares the catalogues that `load.ts` has fetched.

/** An id in the catalogues, and what fills its gaps. */
export type Message = [id: string, fillings?: Fillings];
export interface Fillings {
  [name: string]: string | number | Message;
}

declare global {
  var pageWords:
    | { word(message: Message, language: string): string; load(): Promise<void> }
    | undefined;
}

/** The id is always written out, since the build ships only the messages that it finds. */
export function say(id: string, fillings: Fillings = {}): string {
  if (!globalThis.pageWords) throw new Error(`${id} is said before any words have come`);
  return globalThis.pageWords.word([id, fillings], "en");
}
