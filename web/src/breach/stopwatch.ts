// The time on the board's clock, kept by timestamps, so that slow or skipped frames lose none of it.

/** With this much left, the clock warns. */
export const LOW_MS = 10_000;

let banked = 0;
let startedAt: number | undefined;

export function elapsed(): number {
  return Math.floor(banked + (startedAt === undefined ? 0 : performance.now() - startedAt));
}

export function isRunning(): boolean {
  return startedAt !== undefined;
}

export function run(): void {
  startedAt ??= performance.now();
}

export function stopAt(elapsedMs: number): void {
  [banked, startedAt] = [elapsedMs, undefined];
}
