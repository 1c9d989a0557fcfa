/** Keeps time by timestamps, so that slow or skipped frames lose none of it. */
export class Stopwatch {
  private startedAt: number | undefined;

  constructor(private banked: number) {}

  get isRunning(): boolean {
    return this.startedAt !== undefined;
  }

  get elapsed(): number {
    return Math.floor(
      this.banked + (this.startedAt === undefined ? 0 : performance.now() - this.startedAt),
    );
  }

  start(): void {
    this.startedAt ??= performance.now();
  }

  stop(): void {
    this.banked = this.elapsed;
    this.startedAt = undefined;
  }
}
