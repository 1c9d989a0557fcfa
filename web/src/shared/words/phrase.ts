declare global {
  /** The page's language for each English phrase, unless that is English. */
  var pagePhrases: Record<string, string> | undefined;
}

/**
 * For what the first lock says before it has a catalogue. Give a `markup-` id in braces, for which
 * the build puts in the English.
 */
export function phrase(english: string, ...fillings: (string | number)[]): string {
  return (globalThis.pagePhrases?.[english] ?? english).replace(/%/g, () => `${fillings.shift()}`);
}
