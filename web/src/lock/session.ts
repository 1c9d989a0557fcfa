import type { LockView } from "../../generated/LockView";
import type { PlayView } from "../../generated/PlayView";
import { LockGame } from "../../generated/play";
import type { WrongTry } from "../../generated/WrongTry";
import { load, record, store, withResults } from "../shared/saves";
import { callTool } from "../shared/tools";
import type { Campaign, Level } from "./campaign";
import { gameKey } from "./keys";

/** A lock, and how the player came to it. */
export interface Visit {
  id: string;
  source: "pack" | "endless" | "link";
}

/** One lock in the engine, saved after every move. */
export class Session {
  readonly visit: Visit;
  readonly level: Level | undefined;
  readonly lock: LockView;
  view: PlayView;
  /** Whether the lock had been opened before this game, so that its points no longer count. */
  readonly isRepeat: boolean;
  onChange = (): void => {};
  private game: LockGame;

  /** Throws, with a message for the player, if the id is no lock with one solution. */
  constructor({ id, source }: Visit, campaign: Campaign) {
    this.level = campaign.find(id);
    this.visit = { id, source: this.level ? "pack" : source };
    this.game =
      load(gameKey(id), (text) => LockGame.load(text)) ??
      LockGame.start(id, !!this.level?.tutorial);
    this.lock = JSON.parse(this.game.lock());
    this.view = JSON.parse(this.game.view());
    this.isRepeat = !this.view.ending && withResults((results) => results.stars(id) > 0);
  }

  /** Makes a move. */
  act<T>(move: (game: LockGame) => T): T {
    const result = move(this.game);
    this.view = JSON.parse(this.game.view());
    if (this.view.ending) record((results) => results.recordLock(this.game, this.visit.source));
    store(gameKey(this.visit.id), this.game.save());
    this.onChange();
    return result;
  }

  turnTo(dial: number[]): void {
    if (`${dial}` !== `${this.view.dial}`) this.act((game) => game.turnTo(Uint8Array.from(dial)));
  }

  tryCode(dial: number[]): WrongTry | null {
    return JSON.parse(this.act((game) => game.tryCode(Uint8Array.from(dial))));
  }

  /** Makes tries that come from storage, stopping at any that is no code of this lock. */
  replay(tries: number[][]): void {
    try {
      for (const dial of tries) this.tryCode(dial);
    } catch {
      // The tries before it still count.
    }
  }

  /** Takes the next stage of a hint, or skips the open one. */
  async takeHint(skip: boolean): Promise<void> {
    const before = this.game.save();
    const after = await callTool("takeHint", before, skip);
    // A move made meanwhile must not be lost, and may change the hint.
    if (this.game.save() !== before) return this.takeHint(skip);
    this.game.free();
    this.game = LockGame.load(after);
    this.act(() => {});
  }

  /** Forgets a finished game, so that the lock can be played afresh. Its result stays. */
  leave(): void {
    this.onChange = () => {};
    if (this.view.ending) store(gameKey(this.visit.id), null);
  }
}
