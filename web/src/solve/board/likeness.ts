/** The share of its cells in which a board may be corrected, and still be the one that was seen. */
const MOST_CORRECTED = 1 / 3;

export function isSameGrid(own: string[][], seen: string[][]): boolean {
  const [cells, seenCells] = [own.flat(), seen.flat()];
  const changes = cells.filter((code, at) => code !== seenCells[at]).length;
  return cells.length === seenCells.length && changes <= MOST_CORRECTED * cells.length;
}
