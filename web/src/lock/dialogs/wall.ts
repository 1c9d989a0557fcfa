// The packs, as a wall of their locks.

import type { ChapterView, LevelView, PackView } from "../../../generated/types";
import { button, h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import type { Art } from "../load-art";
import { stars } from "../stars";

interface Wall {
  art: Art;
  /** Where the player is. */
  currentId: string | null;
  play(id: string): void;
}

const isFinished = ({ state }: LevelView): boolean => state === "opened" || state === "shown";

/** `before` counts the pack's earlier locks. Only the campaign has finds. */
function chapterOf(
  wall: Wall,
  { about, look, locks }: ChapterView,
  heading: string | false,
  before: number,
  hasFinds: boolean,
): HTMLElement {
  const tile = (level: LevelView, place: number): HTMLElement => {
    const { id, name, difficulty, state } = level;
    const [index, isMaster] = [before + place, hasFinds && place === locks.length - 1];
    const label = `${index + 1}`.padStart(2, "0");
    const attributes = {
      class: "level",
      "data-state": state,
      "aria-current": id === wall.currentId && "true",
    };
    const grade = say("map-difficulty", { difficulty: difficulty ?? "live" });
    const face = button(
      attributes,
      () => wall.play(id),
      wall.art.miniature(look, label, isFinished(level), hasFinds ? index : null),
      h("b", {}, name),
      " ",
      h("span", { class: state !== "new" && "unseen" }, grade),
      " ",
      state === "opened"
        ? stars(level.stars)
        : h("span", { class: state === "new" && "unseen" }, say("map-state", { state })),
      isMaster && h("em", {}, ` ${say("map-master")}`),
    );
    return h("li", {}, face);
  };
  const opened = locks.filter(({ state }) => state === "opened");
  const count = h("small", {}, say("map-some-of", { some: opened.length, all: locks.length }));
  return h(
    "section",
    { class: "chapter" },
    heading && h("h4", {}, heading, " ", count),
    about && h("p", { class: "note" }, about),
    h("ol", {}, ...locks.map(tile)),
  );
}

/** The campaign is always unfolded, and another pack only if it is new or the player is in it. */
export function packOf(wall: Wall, pack: PackView, isCampaign: boolean): HTMLElement {
  const { name, isNew, opened, count, chapters } = pack;
  let before = 0;
  const sections = chapters.map((chapter, index) => {
    const heading = chapter.name !== name && `${index + 1}. ${chapter.name}`;
    const section = chapterOf(wall, chapter, heading, before, isCampaign);
    before += chapter.locks.length;
    return section;
  });
  const title = h(
    "h3",
    { class: isCampaign && !isNew ? "unseen" : "pack" },
    name,
    " ",
    isNew
      ? h("small", {}, say("map-new"))
      : h("span", {}, say("map-some-of", { some: opened, all: count })),
  );
  roveOver(sections.flatMap((section) => [...section.querySelectorAll("button")]));
  if (isCampaign) return h("div", { class: "wall stack" }, title, ...sections);
  const isHere = sections.some((section) => section.querySelector("[aria-current]"));
  return h(
    "details",
    { class: "wall drawer box", open: isNew || isHere },
    h("summary", {}, title),
    ...sections,
  );
}

/** Makes a pack's locks one tab stop, where the player is, with arrow keys among them. */
function roveOver(levels: HTMLElement[]): void {
  const stopAt = (stop: HTMLElement | undefined): void => {
    for (const level of levels) level.tabIndex = level === stop ? 0 : -1;
  };
  stopAt(levels.find((level) => level.hasAttribute("aria-current")) ?? levels[0]);
  for (const [index, level] of levels.entries()) {
    // The width of the screen decides what lies above and below.
    const isInColumn = (other: HTMLElement): boolean => other.offsetLeft === level.offsetLeft;
    level.onfocus = () => stopAt(level);
    level.onkeydown = (event) => {
      const target = {
        ArrowLeft: levels[index - 1],
        ArrowRight: levels[index + 1],
        ArrowUp: levels.slice(0, index).reverse().find(isInColumn),
        ArrowDown: levels.slice(index + 1).find(isInColumn),
        Home: levels[0],
        End: levels.at(-1),
      }[event.key];
      if (!target || event.altKey || event.metaKey) return;
      event.preventDefault();
      target.focus();
    };
  }
}
