import type { ArcadeView } from "../../generated/ArcadeView";
import type { Debrief } from "../../generated/Debrief";
import { Breach, type Results } from "../../generated/play";
import { load, record, store, withResults } from "../shared/saves";
import { settings } from "../shared/settings";
import { ARCADE } from "./keys";

export type Place = [row: number, column: number];

/** All of Breach in the engine, saved after every move. */
export class Arcade {
  view: ArcadeView;
  private readonly engine = load(ARCADE, (text) => Breach.load(text)) ?? new Breach();

  constructor() {
    this.view = JSON.parse(this.engine.view());
  }

  act<T>(move: (engine: Breach) => T): T {
    const result = move(this.engine);
    this.view = JSON.parse(this.engine.view());
    store(ARCADE, this.engine.save());
    if (this.view.board?.outcome) record((results) => results.recordBreach(this.engine));
    return result;
  }

  /** A move that deals a board, whose clock depends on the setting and on earlier results. */
  deal(move: (engine: Breach, clock: string, results: Results) => void): void {
    this.act((engine) => withResults((results) => move(engine, settings().clock, results)));
  }

  debrief(): Debrief | null {
    return JSON.parse(this.engine.debrief());
  }

  /** The whole of a shortest win from here, or `null` if none is left. */
  wayToWin(): Place[] | null {
    return JSON.parse(this.engine.wayToWin());
  }
}
