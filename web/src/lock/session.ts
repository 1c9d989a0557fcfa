import type {
  LockMove,
  LockScreen,
  ReviewView,
  Sharing,
  Wanted,
  WorkedSolution,
} from "../../generated/types";
import { settings } from "../shared/device/settings";
import { play } from "../shared/engine/play";
import { ask } from "../shared/engine/tools";

/** The page's one state: all that the engine says of the lock on show. */
export class Session {
  screen: LockScreen;
  onChange: (before: LockScreen) => void = () => {};
  private worked: { id: string; solution: WorkedSolution } | undefined;
  private reviewed: { save: string; view: ReviewView } | undefined;
  /** Counts the locks that have been asked for. */
  private asked = 0;

  /** Throws, with a message for the player, if what is wanted does not open. */
  constructor(wanted: Wanted) {
    this.screen = play("openLock", wanted);
  }

  /** Throws likewise. */
  open(wanted: Wanted): void {
    this.asked++;
    this.show(play("openLock", wanted));
  }

  /** Opens a lock that takes a while to make, unless another is asked for first. Tells which. */
  async openOnceMade(making: Promise<Wanted>): Promise<boolean> {
    const mine = ++this.asked;
    const wanted = await making;
    if (mine !== this.asked) return false;
    this.open(wanted);
    return true;
  }

  move(move: LockMove): void {
    this.show(play("playLock", move));
  }

  /** Takes in what other tabs and late packs have changed. What a wrong try said stays up. */
  look(move: "look" | "leave" | "return" = "look"): void {
    const screen = play("playLock", move);
    const wrongTry = screen.save === this.screen.save ? this.screen.wrongTry : null;
    this.show({ ...screen, wrongTry });
  }

  turnTo(dial: number[]): void {
    if (!this.screen.ending && `${dial}` !== `${this.screen.dial}`) this.move({ turn: dial });
  }

  /** Takes the next stage of a hint, or skips the open one. */
  async takeHint(skip: boolean): Promise<void> {
    const { save: before, lock } = this.screen;
    const after = await ask("takeHint", { save: before, skip });
    if (this.screen.save === before) this.move({ hint: { before, after } });
    // A move made meanwhile must not be lost, and may change the hint.
    else if (this.screen.lock.id === lock.id) await this.takeHint(skip);
  }

  async workedSolution(): Promise<WorkedSolution> {
    const { id } = this.screen.lock;
    if (this.worked?.id === id) return this.worked.solution;
    const solution = await ask("workedSolution", id);
    this.worked = { id, solution };
    return solution;
  }

  sharing(): Sharing {
    return play("shareLock", { withTime: settings().timer });
  }

  async review(): Promise<ReviewView> {
    const { save } = this.screen;
    if (this.reviewed?.save !== save) this.reviewed = { save, view: await ask("review", save) };
    return this.reviewed.view;
  }

  private show(screen: LockScreen): void {
    const before = this.screen;
    this.screen = screen;
    this.onChange(before);
  }
}
