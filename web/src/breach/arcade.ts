import type { ArcadeView } from "../../generated/ArcadeView";
import type { Debrief } from "../../generated/Debrief";
import { Breach, type Results } from "../../generated/play";
import type { TierView } from "../../generated/TierView";
import { nowInSeconds } from "../shared/calendar";
import { forbidsHints, type Link, termsOf } from "../shared/link";
import { askToPersist, beginsDaily, record, results } from "../shared/results";
import { load, store } from "../shared/saves";
import { settings } from "../shared/settings";
import { readJson } from "../shared/storage";
import { ARCADE, LINK } from "./keys";

export type Place = [row: number, column: number];

/** All of Breach in the engine, saved after every move. */
export class Arcade {
  readonly tiers: TierView[] = JSON.parse(Breach.tiers());
  private engine = Arcade.stored();
  view: ArcadeView = JSON.parse(this.engine.view());

  private static stored(): Breach {
    return load(ARCADE, (text) => Breach.load(text)) ?? new Breach();
  }

  /** Takes up what another tab has saved. */
  reload(): void {
    this.engine.free();
    this.engine = Arcade.stored();
    this.view = JSON.parse(this.engine.view());
  }

  /** The link to the board on show, with the terms that it was opened on. */
  get link(): Link {
    const { id = "", day } = this.view.board ?? {};
    const last = readJson(LINK) as Link | null;
    return { id, day: day ?? undefined, terms: last?.id === id ? last.terms : "" };
  }

  act<T>(move: (engine: Breach) => T): T {
    const before = this.view.board;
    const result = move(this.engine);
    this.view = JSON.parse(this.engine.view());
    const outcome = this.view.board?.outcome;
    if (outcome && outcome !== before?.outcome) {
      record((own) => this.engine.recordIn(own, nowInSeconds()));
      if (outcome === "won") askToPersist();
    }
    store(ARCADE, this.engine.save());
    return result;
  }

  /** A move that deals a board, whose clock depends on the setting and on earlier results. */
  deal(move: (engine: Breach, clock: string, results: Results) => void): void {
    this.act((engine) => move(engine, settings().clock, results()));
  }

  /** Throws a message for the player if the link leads nowhere. */
  open(link: Link): void {
    const { day, terms } = link;
    const [time = ""] = termsOf(link, "time");
    const seconds = /^\d{1,4}$/.test(time) ? Number(time) : undefined;
    if (day !== undefined && beginsDaily(link, Breach.dailyId(day), true))
      this.deal((engine, clock, own) => engine.openDaily(day, clock, own));
    else
      this.deal((engine, clock, own) =>
        engine.open(link.id, seconds, forbidsHints(link), clock, own),
      );
    store(LINK, JSON.stringify({ id: this.view.board?.id, terms }));
  }

  debrief(): Debrief | null {
    return JSON.parse(this.engine.debrief());
  }

  /** The next pick of a shortest win, or `null` if none is left. */
  winningPick(): Place | null {
    return JSON.parse(this.engine.winningPick());
  }

  /** The same, asked for by the player. */
  hint(): Place | null {
    return JSON.parse(this.act((engine) => engine.hint()));
  }
}
