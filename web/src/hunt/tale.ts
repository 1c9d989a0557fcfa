// The story so far: each part, what its opening told, and the way into the next.

import type { HuntView, StageView } from "../../generated/types";
import { button, h } from "../shared/ui/dom";

interface TaleEvents {
  play(stage: StageView): void;
  startAgain(): void;
}

export function tale(hunt: HuntView, { play, startAgain }: TaleEvents): HTMLElement {
  const part = (stage: StageView, index: number): HTMLElement => {
    const { name, story, message } = stage;
    const onward = index ? hunt.goOn : hunt.start;
    return h(
      "li",
      { class: message !== null && "open" },
      h("i", { class: "padlock" }),
      h("h2", {}, name),
      story && h("p", { class: "story" }, story),
      message === null
        ? button({ class: "strong" }, () => play(stage), onward)
        : h("p", { class: "message" }, message || hunt.opened),
    );
  };
  const isOver = hunt.stages.every((stage) => stage.message !== null);
  return h(
    "div",
    {},
    h("ol", {}, ...hunt.stages.map(part)),
    isOver &&
      h("p", { class: "stars", "aria-hidden": "true" }, ...[..."★★★"].map((it) => h("b", {}, it))),
    isOver && h("p", { class: "end" }, hunt.theEnd),
    isOver && button({ class: "plain again" }, startAgain, hunt.startAgain),
  );
}
