import type { PackView } from "../../../generated/types";
import { h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { findPicture } from "./pictures";
import { STORY } from "./story";

/** A board for each chapter of the campaign, and under it the notes that were found. */
export function shelf({ chapters }: PackView): HTMLElement[] {
  const story = STORY.values();
  return chapters.map(({ name, locks }) => {
    const finds = locks.flatMap(({ state }) => {
      const found = story.next().value;
      return found ? [{ found, isFound: state === "opened" || state === "shown" }] : [];
    });
    const pictures = finds.map(({ found: [picture], isFound }) =>
      h("span", { class: !isFound && "missing" }, findPicture(picture)),
    );
    const notes = finds
      .filter(({ isFound }) => isFound)
      .map(({ found: [, name, note] }) => h("li", {}, h("b", {}, name), " ", h("q", {}, note)));
    const count = h("small", {}, say("map-some-of", { some: notes.length, all: finds.length }));
    return h(
      "section",
      { class: "shelf" },
      h("h3", {}, name, " ", count),
      h("div", {}, ...pictures),
      notes.length > 0 && h("ul", {}, ...notes),
    );
  });
}
