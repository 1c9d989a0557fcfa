/** A cell of a grid. Where daemons have places too, their rows count on from the grid's. */
export type Place = [row: number, column: number];

export function isSame(a: Place | null | undefined, b: Place): boolean {
  return a?.[0] === b[0] && a[1] === b[1];
}
