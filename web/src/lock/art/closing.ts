// What a master lock closes with: its chapter's finds, or after the last, tea with Gran.

import type { ClosingView } from "../../../generated/types";
import { openDialog } from "../../shared/ui/dialog";
import { button, fill, h, set } from "../../shared/ui/dom";
import { figure } from "../../shared/ui/parts";
import { parsePicture } from "../../shared/ui/picture";
import { grouped } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { findPicture, isLook, scenePicture } from "./pictures";
import workshop from "./scenes/workshop.svg";
import { STORY } from "./story";

/** What stands on the workshop's table, and how far from the picture's left. */
const TEA = [
  ["teacup", 58],
  ["cake", 75],
  ["teapot", 94],
] as const;

export function openClosing(view: ClosingView, goOn: () => void): void {
  const { number, name, isFinale, next } = view;
  const title = isFinale ? say("closing-the-end") : say("closing-chapter", { number, name });
  const dialog = openDialog(title, ...(isFinale ? finale(view) : chapterEnd(view)));
  const leave = (): void => {
    dialog.close();
    goOn();
  };
  const label = next ? say("closing-on-to", { next }) : say("closing-another-lock");
  dialog.classList.add("closing");
  dialog.append(h("div", { class: "closing-foot" }, button({ class: "pill main" }, leave, label)));
}

/** A tap on a find brings back its note, and another the chapter's last words. */
function chapterEnd(view: ClosingView): Node[] {
  const lastWords = h("q", {}, say("closing-last-words", { chapter: view.number }));
  const note = h("p", { class: "letter", "aria-live": "polite" }, lastWords);
  const choose = (chosen: HTMLElement, ...words: Node[]): void => {
    const isAgain = chosen.ariaPressed === "true";
    for (const find of shelf.querySelectorAll("button"))
      set(find, { "aria-pressed": `${find === chosen && !isAgain}` });
    fill(note, ...(isAgain ? [lastWords] : words));
  };
  const shelf = cabinet(view, ([picture, name, words]) => {
    const find = button(
      { "aria-label": name, "aria-pressed": "false" },
      () => choose(find, h("b", {}, name), h("q", {}, words)),
      findPicture(picture),
    );
    return find;
  });
  const scene = isLook(view.look) && scenePicture(view.look);
  if (scene) set(scene, { viewBox: "-90 -46 180 105", preserveAspectRatio: "xMidYMid slice" });
  const backdrop = h("div", { class: "scene" }, scene);
  return [h("div", { class: "tableau opened" }, backdrop, shelf), note, record(view)];
}

function finale(view: ClosingView): Node[] {
  const room = parsePicture(workshop);
  set(room, { role: "img", "aria-hidden": false, "aria-label": say("closing-workshop") });
  for (const [name, x] of TEA) {
    const picture = findPicture(name);
    set(picture, { x, y: 74, width: 20, height: 20 });
    room.append(picture);
  }
  const { found, record: own } = view;
  const paragraphs = [
    say("closing-welcome"),
    say("closing-counted", { missed: found.length - own.opened, all: found.length }),
    say("closing-farewell"),
  ];
  const [time, name] = own.longest ?? [];
  return [
    h("div", { class: "workshop" }, room),
    h("div", { class: "letter" }, ...paragraphs.map((words) => h("q", {}, words))),
    h("h3", {}, say("closing-your-record")),
    record(view),
    ...(time && name
      ? [h("p", { class: "note" }, say("closing-time", { all: own.time, name, time }))]
      : []),
    cabinet(view, ([picture, name]) => h("span", { title: name }, findPicture(picture))),
  ];
}

/** The finds in their order. Those still behind their locks are only shapes. */
function cabinet(
  { first, found }: ClosingView,
  show: (find: (typeof STORY)[number]) => HTMLElement,
): HTMLElement {
  const places = STORY.slice(first, first + found.length).map((find, place) => {
    const shape = () => h("span", { class: "missing" }, findPicture(find[0]));
    const element = h("div", {}, found[place] ? show(find) : shape());
    element.style.setProperty("--turn", `${place / found.length}`);
    return element;
  });
  return h("div", { class: "cabinet" }, ...places);
}

function record({ found, record: { opened, stars, flawless, points } }: ClosingView): HTMLElement {
  return h(
    "dl",
    { class: "record" },
    figure(say("closing-opened"), `${opened}/${found.length}`),
    figure(say("closing-stars"), `${stars}/${3 * found.length}`),
    figure(say("closing-flawless"), `${flawless}`),
    figure(say("closing-points"), grouped(points)),
  );
}
