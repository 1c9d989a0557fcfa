import type { ChapterView, MapView } from "../../../generated/types";
import { choice } from "../../shared/ui/choice";
import { openDialog } from "../../shared/ui/dialog";
import { button, h } from "../../shared/ui/dom";
import { grouped } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import type { EndlessChoice } from "../endless";
import type { Art } from "../load-art";
import { endlessForm } from "./endless";
import { packOf } from "./wall";

interface LevelMap {
  view: MapView;
  art: Art;
  wishes: EndlessChoice;
  showLiveMenu(): void;
  play(id: string): void;
  /** Generates a lock, and resolves with its id. */
  makeEndless(wishes: EndlessChoice): Promise<string>;
  playEndless(id: string): void;
}

export function openMap(map: LevelMap): void {
  const { view, art } = map;
  const play = (id: string): void => {
    dialog.close();
    map.play(id);
  };
  const isHere = ({ locks }: ChapterView): boolean => locks.some(({ id }) => id === view.here);
  // A lock that is in two packs belongs to the first.
  const home = view.packs.find(({ chapters }) => chapters.some(isHere));
  const endless = endlessForm(map.wishes, async (wishes) => {
    const id = await map.makeEndless(wishes);
    // Closing the map meanwhile calls it off.
    if (!dialog.open) return;
    map.playEndless(id);
    dialog.close();
  });
  const packs = view.packs.map((pack, index) =>
    packOf({ art, play, currentId: pack === home ? view.here : null }, pack, index === 0),
  );
  const locks = h("div", { class: "side stack" }, ...packs, endless);
  const shelves = view.packs.slice(0, 1).flatMap(art.shelf);
  const finds = h("div", { class: "side stack", hidden: true }, ...shelves);
  const chapter = view.packs[0]?.chapters.findIndex(isHere) ?? 0;
  const showSide = (isFinds: boolean): void => {
    [locks.hidden, finds.hidden] = [isFinds, !isFinds];
    const place = isFinds
      ? shelves[chapter]
      : (locks.querySelector(".pack small") ?? locks.querySelector("[aria-current]"));
    place?.scrollIntoView({ block: "center" });
  };
  const options = [
    { value: false, label: say("map-locks") },
    { value: true, label: say("map-finds") },
  ];
  const sides = choice(say("map-show"), options, false, showSide);
  sides.querySelector("legend")?.classList.add("unseen");
  const showLive = (): void => {
    dialog.close();
    map.showLiveMenu();
  };
  const showEndless = (): void => {
    sides.querySelector("input")?.click();
    endless.open = true;
    endless.scrollIntoView({ block: "center" });
    endless.querySelector("summary")?.focus();
  };
  const daily = h("a", { class: "pill", href: "#daily" }, say("map-daily"));
  const pins = h("a", { class: "pill", href: "#pins" }, say("pins-shortcut"));
  for (const link of [daily, pins]) link.onclick = () => dialog.close();

  const dialog = openDialog(say("map-title"), locks, finds);
  dialog.classList.add("map");
  const endlessButton = button({ class: "pill" }, showEndless, say("map-endless"));
  const liveButton = button({ class: "pill" }, showLive, say("map-live"));
  const shortcuts = h("div", { class: "shortcuts" }, daily, pins, endlessButton, liveButton);
  dialog.querySelector("h2")?.after(shortcuts);
  dialog.append(h("div", { class: "map-foot spread" }, tallies(view), sides));
  showSide(false);
}

function tallies({ score, packs, endless, fromLinks }: MapView): HTMLElement {
  const tally = (figure: string, label: string) => h("p", {}, h("b", {}, figure), ` ${label}`);
  return h(
    "a",
    { class: "tallies", href: "../progress/" },
    tally(grouped(score), say("map-tally-score")),
    ...packs
      .slice(0, 1)
      .map(({ opened, count }) =>
        tally(say("map-some-of", { some: opened, all: count }), say("map-tally-locks")),
      ),
    endless > 0 && tally(`${endless}`, say("map-tally-endless")),
    fromLinks > 0 && tally(`${fromLinks}`, say("map-tally-links")),
  );
}
