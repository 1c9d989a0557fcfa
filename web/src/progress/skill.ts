// Getting better: the player's form at each difficulty, and the techniques that they have met.

import type { FormView, ProfileView, TechniqueView } from "../../generated/types";
import { changeSettings, settings } from "../shared/device/settings";
import { playWhole } from "../shared/engine/play";
import { ask } from "../shared/engine/tools";
import { button, byId, fill, h } from "../shared/ui/dom";

const DIFFICULTIES = ["Easy", "Medium", "Hard"];

export function drawSkill(view: ProfileView): void {
  const { timer } = settings();
  const row = ({ opened, flawless, bestRun, bestTime, lately }: FormView, index: number) => {
    const bars = lately.map((stars) => h("i", { "data-stars": stars }));
    const label = lately.length ? `Stars: ${lately.join(", ")}` : "None yet";
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, DIFFICULTIES[index]),
      h("td", {}, `${flawless} of ${opened}`),
      h("td", {}, `${bestRun}`),
      timer && h("td", {}, bestTime ?? "–"),
      h("td", {}, h("span", { class: "lately", role: "img", "aria-label": label }, ...bars)),
    );
  };
  const heads = ["Level", "Flawless", "Best run", timer && "Best time", "Last ten"];
  const switchTimes = (): void => {
    changeSettings({ timer: !timer });
    drawSkill(view);
    byId("forms").querySelector("button")?.focus();
  };
  fill(
    byId("forms"),
    h(
      "table",
      {},
      h("tr", {}, ...heads.map((name) => name && h("th", { scope: "col" }, name))),
      ...view.forms.map(row),
    ),
    button({ class: "plain" }, switchTimes, timer ? "Hide times" : "Show times"),
  );

  const technique = ({ title, about, met }: TechniqueView): HTMLElement =>
    h(
      "li",
      { class: met > 0 && "met", title: about },
      title,
      " ",
      h("small", { class: !met && "unseen" }, met ? `×${met}` : "not met yet"),
    );
  const count = view.techniques.filter(({ met }) => met > 0).length;
  fill(byId("met"), `${count} of ${view.techniques.length}`);
  fill(byId("techniques"), ...view.techniques.map(technique));
}

/** Finds the techniques of locks that were opened before those were kept, or without the worker. */
export async function findTechniques({ unstudied }: ProfileView): Promise<void> {
  for (const id of unstudied)
    playWhole("recordTechniques", [id, (await ask("workedSolution", id)).techniques]);
}
