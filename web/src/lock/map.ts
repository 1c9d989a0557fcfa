import type { EntryView } from "../../generated/EntryView";
import { openDialog } from "../shared/dialog";
import { button, h } from "../shared/dom";
import { progress, withResults } from "../shared/saves";
import { read } from "../shared/storage";
import type { Campaign } from "./campaign";
import { endlessForm } from "./endless";
import { gameKey } from "./keys";
import { stars } from "./result";
import type { Visit } from "./session";

export function openMap(
  campaign: Campaign,
  currentId: string | undefined,
  visit: (wanted: Visit) => void,
): void {
  const go = (wanted: Visit): void => {
    dialog.close();
    visit(wanted);
  };
  const level = ({ id, name, difficulty }: EntryView, earned: number): HTMLElement => {
    const state = earned ? "opened" : read(gameKey(id)) ? "tried" : "new";
    const attributes = {
      class: "level",
      "data-state": state,
      "aria-current": id === currentId && "true",
    };
    const content = [
      h("b", {}, name),
      " ",
      h("span", {}, difficulty),
      " ",
      earned ? stars(earned) : state,
    ];
    return h(
      "li",
      {},
      button(attributes, () => go({ id, source: "pack" }), ...content),
    );
  };
  const chapters = withResults((results) =>
    campaign.chapters.map(({ name, about, locks }, index) =>
      h(
        "section",
        { class: "chapter" },
        h("h3", {}, `${index + 1}. ${name}`),
        h("p", {}, about),
        h("ol", {}, ...locks.map((entry) => level(entry, results.stars(entry.id)))),
      ),
    ),
  );
  const endless = endlessForm((id) => go({ id, source: "endless" }));
  const dialog = openDialog("All locks", tallies(campaign), endless, ...chapters);
  dialog.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

function tallies(campaign: Campaign): HTMLElement {
  const { packs, endless, links } = progress();
  const tally = (figure: string, label: string) => h("p", {}, h("b", {}, figure), ` ${label}`);
  return h(
    "div",
    { class: "tallies" },
    tally(packs.points.toLocaleString("en"), "score"),
    tally(`${packs.locks} of ${campaign.levels.length}`, "locks"),
    endless.locks > 0 && tally(`${endless.locks}`, "endless"),
    links.locks > 0 && tally(`${links.locks}`, "from links"),
  );
}
