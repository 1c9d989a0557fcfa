import type { Brag } from "../../generated/Brag";
import type { LockView } from "../../generated/LockView";
import type { PlayView } from "../../generated/PlayView";
import { LockGame } from "../../generated/play";
import type { WrongTry } from "../../generated/WrongTry";
import type { Finished } from "../extras/result";
import { nowInSeconds } from "../shared/calendar";
import { askToPersist, record, results, rivalIn } from "../shared/results";
import { load, store } from "../shared/saves";
import { callTool } from "../shared/tools";
import type { Campaign, Level } from "./campaign";
import { gameKey } from "./keys";
import type { Visit } from "./visit";

/** One lock in the engine, saved after every move. */
export class Session {
  readonly rival: Brag | undefined;
  readonly lock: LockView;
  view: PlayView;
  /** Whether the lock had been opened before this game, so that its points no longer count. */
  readonly isRepeat: boolean;
  onChange = (): void => {};
  private game: LockGame;

  /** Throws, with a message for the player, if the id is no lock with one solution. */
  constructor(
    readonly visit: Visit,
    private readonly campaign: Campaign,
  ) {
    const { id } = visit;
    this.game =
      load(gameKey(id), (text) => LockGame.load(text)) ??
      LockGame.start(id, !!this.level?.tutorial);
    this.lock = JSON.parse(this.game.lock());
    this.view = JSON.parse(this.game.view());
    this.isRepeat = !this.view.ending && results().stars(id) > 0;
    this.rival = rivalIn(visit);
  }

  /** Its place in a pack, which may arrive after the lock does. */
  get level(): Level | undefined {
    return this.campaign.find(this.visit.id);
  }

  get source(): Visit["source"] {
    return this.level ? "pack" : this.visit.source;
  }

  /** For a lock that has ended. */
  get finished(): Finished {
    const own = JSON.parse(this.game.brag(results(), this.isRepeat, this.visit.day));
    return { puzzle: this.lock, link: this.visit, own, rival: this.rival };
  }

  /** Makes a move. */
  act<T>(move: (game: LockGame) => T): T {
    const wasOver = !!this.view.ending;
    const result = move(this.game);
    this.view = JSON.parse(this.game.view());
    if (this.view.ending && !wasOver) {
      record((own) => this.game.recordIn(own, this.source, this.visit.day, nowInSeconds()));
      askToPersist();
    }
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
