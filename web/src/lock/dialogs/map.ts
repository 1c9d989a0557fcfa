import type { ChapterView, LevelView, MapView, PackView } from "../../../generated/types";
import { openDialog } from "../../shared/ui/dialog";
import { button, h } from "../../shared/ui/dom";
import { grouped } from "../../shared/ui/text";
import type { Wishes } from "../endless";
import { stars } from "../stars";
import { endlessForm } from "./endless";

export interface LevelMap {
  view: MapView;
  currentId: string;
  wishes: Wishes;
  showLiveMenu(): void;
  play(id: string): void;
  playEndless(wishes: Wishes): Promise<void>;
}

const NEWCOMER_LOCKS = 8;

export function openMap(map: LevelMap): void {
  const level = ({ id, name, difficulty, state, stars: earned }: LevelView): HTMLElement => {
    const attributes = {
      class: "level",
      "data-state": state,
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
        state === "opened" ? stars(earned) : state,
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
  const pack = (
    { name, isNew, opened, count, chapters }: PackView,
    index: number,
  ): HTMLElement[] => [
    h(
      "h3",
      { class: "pack" },
      name,
      " ",
      isNew && h("small", {}, "New"),
      index > 0 && !isNew && h("span", {}, `${opened} of ${count}`),
    ),
    ...chapters.map((each, index) => chapter(each, each.name === name ? 0 : index + 1)),
  ];
  const endless = endlessForm(map.wishes, (wishes) =>
    map.playEndless(wishes).then(() => dialog.close()),
  );
  const showLive = (): void => {
    dialog.close();
    map.showLiveMenu();
  };
  const showEndless = (): void => {
    endless.open = true;
    endless.scrollIntoView({ block: "center" });
    endless.querySelector("summary")?.focus();
  };

  const dialog = openDialog(
    "All locks",
    tallies(map.view),
    endless,
    ...map.view.packs.flatMap(pack),
  );
  const daily = h("a", { class: "pill", href: "#daily" }, "Daily");
  daily.onclick = () => dialog.close();
  dialog
    .querySelector("h2")
    ?.after(
      h(
        "div",
        { class: "shortcuts" },
        daily,
        button({ class: "pill" }, showEndless, "Endless"),
        button({ class: "pill" }, showLive, "Live"),
      ),
    );
  // A player in the middle of the first chapter has no use for a jump past all the others.
  const fresh =
    (map.view.packs[0]?.opened ?? 0) > NEWCOMER_LOCKS && dialog.querySelector(".pack small");
  (fresh || dialog.querySelector("[aria-current]"))?.scrollIntoView({ block: "center" });
}

function tallies({ score, packs, endless, fromLinks }: MapView): HTMLElement {
  const tally = (figure: string, label: string) => h("p", {}, h("b", {}, figure), ` ${label}`);
  return h(
    "div",
    { class: "tallies" },
    tally(grouped(score), "score"),
    ...packs.slice(0, 1).map(({ opened, count }) => tally(`${opened} of ${count}`, "locks")),
    endless > 0 && tally(`${endless}`, "endless"),
    fromLinks > 0 && tally(`${fromLinks}`, "from links"),
    h("a", { href: "../progress/" }, "All progress"),
  );
}
