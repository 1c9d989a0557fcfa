import type { ChapterView } from "../../generated/ChapterView";
import type { EntryView } from "../../generated/EntryView";
import type { PackView } from "../../generated/PackView";
import { withResults } from "../shared/saves";

export interface Level extends EntryView {
  chapter: ChapterView;
  /** Its place in the chapter, from 0. */
  place: number;
}

/** The shipped locks, in the order of play. */
export class Campaign {
  readonly chapters: ChapterView[];
  readonly levels: Level[];

  constructor(pack: PackView) {
    this.chapters = pack.chapters;
    this.levels = pack.chapters.flatMap((chapter) =>
      chapter.locks.map((entry, place) => ({ ...entry, chapter, place })),
    );
  }

  find(id: string): Level | undefined {
    return this.levels.find((level) => level.id === id);
  }

  /** The next lock that is not opened yet, going round to the start if need be. */
  nextAfter(id: string): Level | undefined {
    const after = this.levels.findIndex((level) => level.id === id) + 1;
    const inTurn = [...this.levels.slice(after), ...this.levels.slice(0, after)];
    return withResults((results) => inTurn.find((level) => !results.stars(level.id)));
  }
}
