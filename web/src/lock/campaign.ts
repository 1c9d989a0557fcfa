import type { ChapterView } from "../../generated/ChapterView";
import type { EntryView } from "../../generated/EntryView";
import type { PackView } from "../../generated/PackView";
import type { BonusPack } from "../extras/catalogue";
import { results } from "../shared/results";

export interface Level extends EntryView {
  chapter: ChapterView;
  /** Its place in the chapter, from 0. */
  place: number;
}

/** The locks that ship with the site, in the order of play. Bonus packs arrive later. */
export class Campaign {
  packs: BonusPack[] = [];
  levels: Level[] = [];
  onChange = (): void => {};

  constructor(private readonly main: PackView) {
    this.setBonus([]);
  }

  setBonus(bonus: BonusPack[]): void {
    this.packs = [{ ...this.main, isNew: false }, ...bonus];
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
