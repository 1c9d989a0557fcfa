// The home page once the engine is here: standings, the games under way, and the box for a link.

import type { DailyView, TodayView, UnfinishedView } from "../../generated/types";
import { rememberChoice } from "../breach/choice";
import { type HuntPlace, HuntSaves, huntsUnderWay } from "../hunt/saves";
import { onNewDay } from "../shared/device/calendar";
import { onChangeElsewhere } from "../shared/device/storage";
import { play, startEngine } from "../shared/engine/play";
import { withExtras } from "../shared/site/extras";
import { button, byId, fill, h } from "../shared/ui/dom";
import { toastError, toastWithUndo } from "../shared/ui/toast";
import { streakOf, weekOf } from "../shared/ui/week";

/** A line under "Under way". */
interface Unfinished {
  look: string;
  name: string;
  detail: string;
  resume(): void;
  /** Gives a way back. */
  discard?: () => () => void;
}

export async function start(engine: Promise<Response>): Promise<void> {
  await startEngine(engine);
  redraw();
  onChangeElsewhere(redraw);
  onNewDay(redraw);
  withExtras((extras) =>
    extras.onCatalogue((catalogue) => attempt(() => play("addPacks", catalogue))),
  );
}

/** Throws if there is no link in `text`. */
export function open(text: string): void {
  location.href = play("readLink", text).address;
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
  const { lockStanding, breachStanding, today, news, unfinished } = play("home", null);
  if (lockStanding) fill(byId("lock-standing"), lockStanding);
  if (breachStanding) fill(byId("breach-standing"), breachStanding);
  drawToday(today);
  fill(byId("news"), news);
  byId("news").hidden = !news;
  const games = [...huntsUnderWay().map(ofHunt), ...unfinished.map(ofGame)];
  byId("under-way").hidden = !games.length;
  fill(byId("games"), ...games.map(row));
}

function drawToday(today: TodayView): void {
  const card = (game: string, { twist, outcome, isBegun }: DailyView): void => {
    fill(byId(`${game}-twist`), twist);
    fill(byId(`${game}-daily`), outcome ?? (isBegun ? "Continue" : "Play"));
    byId(`${game}-daily`).classList.toggle("done", !!outcome);
  };
  fill(byId("number"), today.name);
  fill(byId("streak"), today.streak > 0 && h("b", {}, streakOf(today)), weekOf(today));
  card("lock", today.lock);
  card("board", today.board);
}

function ofGame({ key, name, detail, canDiscard }: UnfinishedView): Unfinished {
  const resume = (): void => {
    // A run between two boards goes on from the lobby.
    if ("breach" in key) rememberChoice({ mode: "endless" });
    location.href = play("resume", key);
  };
  const discard = () => {
    play("discard", key);
    return () => void play("undoDiscard", null);
  };
  const look = "lock" in key ? "of-lock" : "of-breach";
  return { look, name, detail, resume, discard: canDiscard ? discard : undefined };
}

function ofHunt({ title, part, fragment }: HuntPlace): Unfinished {
  const resume = (): void => location.assign(`hunt/${fragment}`);
  const discard = () => new HuntSaves(fragment).clear();
  return { look: "of-lock", name: title, detail: part, resume, discard };
}

function row({ look, name, detail, resume, discard }: Unfinished): HTMLElement {
  const remove = (): void => {
    const undo = discard?.();
    if (undo) toastWithUndo(`Removed: ${name}.`, () => attempt(undo));
  };
  return h(
    "li",
    { class: look },
    button({}, () => attempt(resume), h("b", {}, name), " ", h("small", {}, detail)),
    discard &&
      button({ class: "icon", "aria-label": `Remove ${name}` }, () => attempt(remove), "✕"),
  );
}
