import type { ChapterView } from "../../generated/ChapterView";
import type { EntryView } from "../../generated/EntryView";
import type { PackView } from "../../generated/PackView";
import type { BonusPack } from "../extras/catalogue";
import { NOT_DOWNLOADED } from "../shared/messages";
import { results } from "../shared/results";

export interface Level extends EntryView {
  chapter: ChapterView;
  /** Its place in the chapter, from 0. */
  place: number;
}

/** The locks that ship with the site, as far as they have arrived, in the order of play. */
export class Campaign {
  packs: BonusPack[] = [];
  levels: Level[] = [];
  onChange = (): void => {};
  private bonus: BonusPack[] = [];

  constructor(
    private main: PackView | undefined,
    private readonly fetchMain: () => Promise<PackView>,
  ) {
    this.setBonus([]);
  }

  /** Waits for the main pack. */
  async arrive(): Promise<void> {
    if (this.main) return;
    this.main = await this.fetchMain().catch(() => Promise.reject(new Error(NOT_DOWNLOADED)));
    this.setBonus(this.bonus);
  }

  setBonus(bonus: BonusPack[]): void {
    this.bonus = bonus;
    this.packs = this.main ? [{ ...this.main, isNew: false }, ...bonus] : bonus;
    this.levels = this.packs
      .flatMap(({ chapters }) => chapters)
      .flatMap((chapter) => chapter.locks.map((entry, place) => ({ ...entry, chapter, place })));
    this.onChange();
  }

  find(id: string): Level | undefined {
    return this.levels.find((level) => level.id === id);
  }

  /** The next lock that is not opened yet, going round to the start if need be. */
  nextAfter(id: string): Level | undefined {
    const after = this.levels.findIndex((level) => level.id === id) + 1;
    const inTurn = [...this.levels.slice(after), ...this.levels.slice(0, after)];
    const opened = results();
    return inTurn.find((level) => !opened.stars(level.id));
  }
}
