import type { Desk, Example, Solver } from "../desk";

export const RIDDLE_EXAMPLES: Example[] = [];

export function riddleSolver(_desk: Desk): Solver {
  return { read() {}, startBlank() {} };
}
