export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** As in 1,000. */
export function grouped(number: number): string {
  return number.toLocaleString("en");
}
