// What follows an ending: the ideas that the lock turned on or its par, and the walk through its solution.

import type { Frame, WorkedSolution } from "../../../generated/types";
import { minutesToMidnight } from "../../shared/device/calendar";
import { onceWhole, playWhole } from "../../shared/engine/play";
import { Walker } from "../../shared/reasoning/walker";
import { button, fill, h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { showGuide, showOverview } from "../overlays";
import { dailyEnding } from "./daily";
import { closeButton, type Panel, type PanelHost } from "./panel";

export function ideasPanel(host: PanelHost): Panel {
  const line = h("p", { class: "ideas" });
  const { id } = host.session.screen.lock;
  const list = ({ ideas, techniques }: WorkedSolution): void => {
    onceWhole(() => playWhole("recordTechniques", [id, techniques]));
    const links = ideas.map((idea) => button({}, () => showGuide(idea), idea.title));
    fill(line, links.length > 0 && say("padlock-ideas"), ...links);
  };
  // A failure here is ignored. It shows when Explain is pressed.
  const { session } = host;
  if (session.screen.vault)
    return { name: "ideas", content: [], draw: () => undefined, focus() {} };
  const filled = session.screen.live
    ? session.review().then(({ par }) => fill(line, h("b", {}, par)))
    : session.workedSolution().then(list);
  filled.catch(() => {});
  const week = h("div", { class: "daily box spread" });
  let drawn = "";
  const draw = (): undefined => {
    const { today, time } = session.screen.ending ?? {};
    const state = JSON.stringify([today, minutesToMidnight()]);
    if (today && state !== drawn) fill(week, ...dailyEnding(today, time ?? null));
    drawn = state;
  };
  const content = session.screen.ending?.today ? [line, week] : [line];
  return { name: "ideas", content, draw, focus() {} };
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
      end: { offer: say("padlock-done"), take: () => host.close() },
    },
    button({ class: "link" }, overview, say("overview-title")),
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
