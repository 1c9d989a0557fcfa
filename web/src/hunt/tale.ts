// The story so far: each part, what its opening told, the way into the next, and at last the ending.

import type { HuntView, StageView } from "../../generated/types";
import { button, h } from "../shared/ui/dom";
import { parsePicture } from "../shared/ui/picture";
import { say } from "../shared/words/say";
import { type HuntClock, secondsSpent, spellTime } from "./clock";

interface TaleEvents {
  play(stage: StageView): void;
  startAgain(): void;
}

export function isOver(hunt: HuntView): boolean {
  return hunt.stages.every((stage) => stage.message !== null);
}

export function tale(
  hunt: HuntView,
  clock: HuntClock | undefined,
  { play, startAgain }: TaleEvents,
): HTMLElement[] {
  const part = (look: string, name: string, ...told: (HTMLElement | string)[]): HTMLElement =>
    h("li", { class: look }, h("i", { class: "padlock" }), h("h3", {}, name), ...told);
  const reached = (stage: StageView): HTMLElement => {
    const { name, story, message } = stage;
    const told = story && h("p", { class: "story" }, story);
    if (message !== null)
      return part("open", name, told, h("p", { class: "message" }, message || say("paper-opened")));
    const onward = button(
      { class: "strong" },
      () => play(stage),
      clock ? say("hunt-go-on") : say("hunt-start"),
    );
    return part("now", name, told, onward);
  };
  const { minutes } = hunt;
  const cover = h(
    "div",
    { class: "cover" },
    parsePicture(hunt.scene),
    h("h2", {}, hunt.title),
    !clock && !!minutes && h("p", {}, say("paper-time-allowed", { minutes })),
  );
  const parts = [...hunt.stages.map(reached), ...hunt.toCome.map((name) => part("to-come", name))];
  const told = h("div", {}, h("ol", {}, ...parts), isOver(hunt) && ending(hunt, clock, startAgain));
  return [cover, told];
}

function ending(
  { minutes }: HuntView,
  clock: HuntClock | undefined,
  startAgain: () => void,
): HTMLElement {
  const time = spellTime(secondsSpent(clock));
  return h(
    "div",
    { class: "ending now" },
    h("p", { class: "stars", "aria-hidden": "true" }, ...[..."★★★"].map((it) => h("b", {}, it))),
    h("p", { class: "end" }, say("hunt-the-end")),
    !!minutes && clock && h("dl", {}, h("dt", {}, say("hunt-your-time")), h("dd", {}, time)),
    button({ class: "plain" }, startAgain, say("hunt-start-again")),
  );
}
