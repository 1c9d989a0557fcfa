// The home page once the engine is here: standings, the games under way, and the box for a link.

import type { DailyView, TodayView, UnfinishedView } from "../../generated/types";
import { rememberChoice } from "../breach/choice";
import { type HuntPlace, type HuntSaves, huntsUnderWay } from "../hunt/saves";
import { onNewDay } from "../shared/device/calendar";
import { onChangeElsewhere } from "../shared/device/storage";
import { playWhole, startEngine } from "../shared/engine/play";
import { withExtras } from "../shared/site/extras";
import { button, byId, fill, h } from "../shared/ui/dom";
import { toastError, toastWithBriefUndo, toastWithUndo } from "../shared/ui/toast";
import { streakOf, weekOf } from "../shared/ui/week";
import { say } from "../shared/words/say";

/** A line under "Under way". */
interface Unfinished {
  look: string;
  name: string;
  detail: string;
  resume(): void;
  remove(): void;
}

export async function start(engine: Promise<Response>): Promise<void> {
  await startEngine(engine);
  redraw();
  onChangeElsewhere(redraw);
  onNewDay(redraw);
  withExtras((extras) =>
    extras.onCatalogue((catalogue) => attempt(() => playWhole("addPacks", catalogue))),
  );
}

/** Throws if there is no link in `text`. */
export function open(text: string): void {
  location.href = playWhole("readLink", text).address;
}

function attempt(work: () => unknown): void {
  try {
    work();
  } catch (error) {
    toastError(error);
  }
  redraw();
}

function redraw(): void {
  const { lockStanding, breachStanding, today, news, unfinished } = playWhole("home", null);
  fill(byId("lock-standing"), lockStanding ?? say("home-campaign", { count: BUILT.campaignSize }));
  fill(byId("breach-standing"), breachStanding ?? say("home-endless"));
  drawToday(today);
  fill(byId("news"), news);
  byId("news").hidden = !news;
  const games = [...huntsUnderWay().map(ofHunt), ...unfinished.map(ofGame)];
  byId("under-way").hidden = !games.length;
  fill(byId("games"), ...games.map(row));
  byId("shelves").classList.add("settled");
}

function drawToday(today: TodayView): void {
  const card = (game: string, { twist, outcome, isBegun }: DailyView): void => {
    fill(byId(`${game}-twist`), twist);
    fill(byId(`${game}-daily`), outcome ?? (isBegun ? say("home-continue") : say("home-play")));
    byId(`${game}-daily`).classList.toggle("done", !!outcome);
  };
  fill(byId("number"), today.name);
  fill(byId("streak"), today.streak > 0 && h("b", {}, streakOf(today)), weekOf(today));
  card("lock", today.lock);
  card("board", today.board);
}

function ofGame({ stamp, isLock, name, detail }: UnfinishedView): Unfinished {
  const resume = (): void => {
    // A run between two boards goes on from the lobby.
    if (!isLock) rememberChoice({ mode: "endless" });
    location.href = playWhole("resume", stamp);
  };
  const remove = (): void => {
    playWhole("remove", stamp);
    toastWithUndo(say("home-removed", { name }), () =>
      attempt(() => playWhole("undoRemove", null)),
    );
  };
  return { look: isLock ? "of-lock" : "of-breach", name, detail, resume, remove };
}

function ofHunt(hunt: HuntPlace & { saves: HuntSaves }): Unfinished {
  const { title, number, count, fragment, saves } = hunt;
  const resume = (): void => location.assign(`hunt/${fragment}`);
  const remove = (): void => {
    const undo = saves.clear();
    toastWithBriefUndo(say("home-removed", { name: title }), () => attempt(undo));
  };
  const detail = say("paper-part", { number, count });
  return { look: "of-lock", name: title, detail, resume, remove };
}

function row({ look, name, detail, resume, remove }: Unfinished): HTMLElement {
  return h(
    "li",
    { class: `box ${look}` },
    button({}, () => attempt(resume), h("b", {}, name), " ", h("small", { class: "note" }, detail)),
    button(
      { class: "icon", "aria-label": say("home-remove", { name }) },
      () => attempt(remove),
      "✕",
    ),
  );
}
