import type { Desk, Example, Solver } from "../desk";

export const BOARD_EXAMPLES: Example[] = [];

export function boardSolver(_desk: Desk): Solver {
  return { read() {}, startBlank() {} };
}
