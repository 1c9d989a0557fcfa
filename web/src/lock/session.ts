import type {
  LockMove,
  LockScreen,
  ReviewView,
  Sharing,
  Wanted,
  WorkedSolution,
} from "../../generated/types";
import { settings } from "../shared/device/settings";
import { loadWhole, play, playWhole } from "../shared/engine/play";
import { ask } from "../shared/engine/tools";
import { asShown } from "./embed";
import { loadPins } from "./load-pins";

/** A vault is known by its heist's code, and needs the whole engine. */
export type Destination = Wanted | { vault: string };

export async function openLock(wanted: Destination): Promise<LockScreen> {
  const isVault = typeof wanted === "object" && "vault" in wanted;
  if (isVault) return loadWhole().then(() => playWhole("openVault", wanted.vault));
  const screen = play("openLock", wanted);
  // Wait, so that a lock with pins never shows wheels first. `drawPins` reports any failure.
  if (screen.pins) await loadPins().catch(() => {});
  return screen;
}

/** The page's one state: all that the engine says of the lock on show. */
export class Session {
  screen: LockScreen;
  onChange: (before: LockScreen) => void = () => {};
  private worked: { id: string; solution: WorkedSolution } | undefined;
  private reviewed: { save: string; view: ReviewView } | undefined;
  /** Counts the locks that have been asked for. */
  private asked = 0;

  constructor(screen: LockScreen) {
    this.screen = asShown(screen);
  }

  /**
   * Opens a lock once `making` resolves. Returns false if another was asked for meanwhile. Rejects
   * with a message for the player if it does not open.
   */
  async open(making: Destination | Promise<Destination>): Promise<boolean> {
    const mine = ++this.asked;
    const wanted = await making;
    if (mine !== this.asked) return false;
    const screen = await openLock(wanted);
    if (mine === this.asked) this.show(screen);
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

  /** Takes the next hint's question. */
  async takeHint(): Promise<void> {
    const { save: before, lock } = this.screen;
    const after = await ask("takeHint", before);
    if (this.screen.save === before) this.move({ hint: { before, after } });
    // A move made meanwhile must not be lost, and may change the hint.
    else if (this.screen.lock.id === lock.id) await this.takeHint();
  }

  async workedSolution(): Promise<WorkedSolution> {
    const { id } = this.screen.lock;
    if (this.worked?.id === id) return this.worked.solution;
    const solution = await ask("workedSolution", id);
    this.worked = { id, solution };
    return solution;
  }

  /** Needs the whole engine. */
  sharing(): Sharing {
    return playWhole("shareLock", { withTime: settings().timer });
  }

  async review(): Promise<ReviewView> {
    const { save } = this.screen;
    if (this.reviewed?.save !== save) this.reviewed = { save, view: await ask("review", save) };
    return this.reviewed.view;
  }

  private show(screen: LockScreen): void {
    const before = this.screen;
    this.screen = asShown(screen);
    this.onChange(before);
  }
}
