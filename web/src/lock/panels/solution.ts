// What follows an ending: the ideas that the lock turned on or its par, and the walk through its solution.

import type { Frame, WorkedSolution } from "../../../generated/types";
import { Walker } from "../../shared/reasoning/walker";
import { button, fill, h } from "../../shared/ui/dom";
import { showGuide, showOverview } from "../overlays";
import { closeButton, type Panel, type PanelHost } from "./panel";

export function ideasPanel(host: PanelHost): Panel {
  const line = h("p", { class: "ideas" });
  const list = ({ ideas }: WorkedSolution): void => {
    const links = ideas.map((idea) => button({}, () => showGuide(idea), idea.title));
    fill(line, links.length > 0 && "Key ideas", ...links);
  };
  // It is an extra, so a failure shows only when Explain is pressed.
  const { session } = host;
  const filled = session.screen.live
    ? session.review().then(({ par }) => fill(line, h("b", {}, par)))
    : session.workedSolution().then(list);
  filled.catch(() => {});
  return { name: "ideas", content: [line], draw: () => undefined, focus() {} };
}

export function solutionPanel(host: PanelHost, worked: WorkedSolution): Panel {
  let shown: Frame | undefined;
  const overview = (): void => showOverview(worked, (step) => walker.goToStep(step));
  const walker: Walker = new Walker(
    worked.steps,
    {
      teach: showGuide,
      turned(frame) {
        shown = frame;
        host.draw();
      },
      end: { offer: "Done", take: () => host.close() },
    },
    button({ class: "link" }, overview, "Overview"),
    closeButton(host),
  );
  walker.goToStep(0);
  const { card } = walker;
  return {
    name: "solution",
    content: [card.element],
    draw: () => shown,
    focus: () => card.focus(),
  };
}
