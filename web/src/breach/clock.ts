import type { BoardView } from "../../generated/BoardView";
import { byId, fill } from "../shared/dom";
import { cue } from "../shared/sound";
import { CUES } from "./cues";
import { Stopwatch } from "./stopwatch";

const LOW_MS = 10_000;

/** The countdown and its bar. It tells the engine the time once a second, and when it is up. */
export class Clock {
  private readonly watch: Stopwatch;
  private limit: number | null;
  private frame = 0;
  private second: number | undefined;

  constructor(
    board: BoardView,
    private readonly onTime: (elapsed: number) => void,
  ) {
    this.watch = new Stopwatch(board.elapsedMs);
    this.limit = board.limitMs;
    fill(byId("deal"), board.deal && `ID ${board.deal}`);
    this.draw(board.elapsedMs);
  }

  get elapsed(): number {
    return Math.min(this.watch.elapsed, this.limit ?? 0);
  }

  get isRunning(): boolean {
    return this.watch.isRunning;
  }

  get spoken(): string {
    return this.limit === null
      ? "No clock."
      : `${Math.ceil((this.limit - this.elapsed) / 1000)} seconds left.`;
  }

  /** Runs or stands as the board says. */
  show({ limitMs, clockRuns, elapsedMs }: BoardView, isPaused: boolean): void {
    this.limit = limitMs;
    if (clockRuns && !isPaused) this.start();
    else this.stop(elapsedMs);
  }

  private start(): void {
    if (this.watch.isRunning) return;
    this.watch.start();
    this.frame = requestAnimationFrame(() => this.tick());
  }

  /** Stops, showing `elapsed`: the engine's time, if the board has ended. */
  stop(elapsed = this.elapsed): void {
    cancelAnimationFrame(this.frame);
    this.watch.stop();
    this.draw(elapsed);
  }

  private tick(): void {
    const { elapsed } = this;
    const left = (this.limit ?? 0) - elapsed;
    const second = Math.ceil(left / 1000);
    this.frame = requestAnimationFrame(() => this.tick());
    this.draw(elapsed);
    if (second !== this.second) {
      this.second = second;
      if (left > 0 && left <= LOW_MS) cue(CUES.low);
      this.onTime(elapsed);
    }
  }

  private draw(elapsed: number): void {
    const { limit } = this;
    const left = (limit ?? 0) - elapsed;
    const { classList } = byId("clock");
    classList.toggle("off", limit === null);
    classList.toggle("low", limit !== null && left <= LOW_MS);
    classList.toggle("running", this.watch.isRunning);
    const text = limit === null ? "NO CLOCK" : (Math.ceil(left / 100) / 10).toFixed(1);
    fill(byId("time"), text);
    byId("drain").style.setProperty("--left", `${limit === null ? 0 : left / limit}`);
  }
}
