// Getting better: the player's form at each difficulty, and the techniques that they have met.

import type { FormView, ProfileView, TechniqueView } from "../../generated/types";
import { settings } from "../shared/device/settings";
import { playWhole } from "../shared/engine/play";
import { ask } from "../shared/engine/tools";
import { byId, fill, h } from "../shared/ui/dom";
import { columnHeads } from "../shared/ui/parts";
import { say } from "../shared/words/say";

function formTable(forms: FormView[]): HTMLElement {
  const { timer } = settings();
  const row = ({ difficulty, opened, flawless, bestRun, bestTime, lately }: FormView) => {
    const bars = lately.map((stars) => h("i", { "data-stars": stars }));
    const label = say("progress-stars", { stars: lately.join(", ") });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, say("progress-difficulty", { difficulty })),
      h("td", {}, say("progress-some-of", { some: flawless, all: opened })),
      h("td", {}, `${bestRun}`),
      timer && h("td", {}, bestTime ?? "–"),
      h("td", {}, h("span", { class: "lately", role: "img", "aria-label": label }, ...bars)),
    );
  };
  const heads = columnHeads(
    say("progress-level"),
    say("progress-flawless"),
    say("progress-in-a-row"),
    timer && say("progress-best-time"),
    say("progress-last-ten"),
  );
  return h("table", {}, h("tr", {}, ...heads), ...forms.map(row));
}

export function drawSkill({ forms, techniques }: ProfileView): void {
  const note = h("p", { class: "note" }, say("progress-flawless-means"));
  fill(byId("forms"), ...(forms.length ? [formTable(forms), note] : []));

  const chip = ({ title, about, met }: TechniqueView): HTMLElement =>
    h("li", { title: about }, title, " ", h("small", {}, `×${met}`));
  const met = techniques.filter(({ met }) => met > 0);
  fill(byId("met"), say("progress-techniques", { some: met.length, all: techniques.length }));
  fill(byId("techniques"), ...met.map(chip));
  byId("met").hidden = !met.length;
}

/** Finds the techniques of locks that were opened before those were kept, or without the worker. */
export async function findTechniques({ unstudied }: ProfileView): Promise<void> {
  for (const id of unstudied)
    playWhole("recordTechniques", [id, (await ask("workedSolution", id)).techniques]);
}
