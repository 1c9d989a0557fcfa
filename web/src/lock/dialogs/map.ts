import type { ChapterView } from "../../../generated/ChapterView";
import type { EntryView } from "../../../generated/EntryView";
import type { ProgressView } from "../../../generated/ProgressView";
import type { BonusPack } from "../../extras/catalogue";
import { openDialog } from "../../shared/dialog";
import { button, h } from "../../shared/dom";
import { grouped } from "../../shared/numbers";
import type { Wishes } from "../endless";
import { stars } from "../stars";
import { endlessForm } from "./endless";

export interface LevelMap {
  packs: BonusPack[];
  /** By lock id: the stars earned, or else whether it has been started. */
  standings: Map<string, number | "tried" | "new">;
  currentId: string | undefined;
  progress: ProgressView;
  wishes: Wishes;
  play(id: string): void;
  playEndless(wishes: Wishes): Promise<void>;
}

const NEWCOMER_LOCKS = 8;

export function openMap(map: LevelMap): void {
  const level = ({ id, name, difficulty }: EntryView): HTMLElement => {
    const standing = map.standings.get(id) ?? "new";
    const isOpened = typeof standing === "number";
    const attributes = {
      class: "level",
      "data-state": isOpened ? "opened" : standing,
      "aria-current": id === map.currentId && "true",
    };
    const play = (): void => {
      dialog.close();
      map.play(id);
    };
    return h(
      "li",
      {},
      button(
        attributes,
        play,
        h("b", {}, name),
        " ",
        h("span", {}, difficulty),
        " ",
        isOpened ? stars(standing) : standing,
      ),
    );
  };
  /** One that is named after its pack has the number 0, and no heading. */
  const chapter = ({ name, about, locks }: ChapterView, number: number): HTMLElement =>
    h(
      "section",
      { class: "chapter" },
      number > 0 && h("h4", {}, `${number}. ${name}`),
      about && h("p", {}, about),
      h("ol", {}, ...locks.map(level)),
    );
  const pack = ({ name, isNew, chapters }: BonusPack): HTMLElement[] => [
    h("h3", { class: "pack" }, name, " ", isNew && h("small", {}, "New")),
    ...chapters.map((each, index) => chapter(each, each.name === name ? 0 : index + 1)),
  ];
  const endless = endlessForm(map.wishes, (wishes) =>
    map.playEndless(wishes).then(() => dialog.close()),
  );
  const showEndless = (): void => {
    endless.open = true;
    endless.scrollIntoView({ block: "center" });
    endless.querySelector("summary")?.focus();
  };

  const dialog = openDialog("All locks", tallies(map), endless, ...map.packs.flatMap(pack));
  const daily = h("a", { class: "pill", href: "#daily" }, "Daily");
  daily.onclick = () => dialog.close();
  dialog
    .querySelector("h2")
    ?.after(
      h("div", { class: "shortcuts" }, daily, button({ class: "pill" }, showEndless, "Endless")),
    );
  // A player in the middle of the first chapter has no use for a jump past all the others.
  const fresh = map.progress.packs.locks > NEWCOMER_LOCKS && dialog.querySelector(".pack small");
  (fresh || dialog.querySelector("[aria-current]"))?.scrollIntoView({ block: "center" });
}

function tallies({ progress: { score, packs, endless, links }, standings }: LevelMap): HTMLElement {
  const tally = (figure: string, label: string) => h("p", {}, h("b", {}, figure), ` ${label}`);
  return h(
    "div",
    { class: "tallies" },
    tally(grouped(score), "score"),
    tally(`${packs.locks} of ${standings.size}`, "locks"),
    endless.locks > 0 && tally(`${endless.locks}`, "endless"),
    links.locks > 0 && tally(`${links.locks}`, "from links"),
    h("a", { href: "../progress/" }, "All progress"),
  );
}
