// The home page once the engine is here: standings, the games under way, and the box for a link.

import type { UnfinishedView } from "../../generated/types";
import { rememberChoice } from "../breach/choice";
import { onNewDay } from "../shared/device/calendar";
import { onChangeElsewhere } from "../shared/device/storage";
import { play, startEngine } from "../shared/engine/play";
import { withExtras } from "../shared/site/extras";
import { button, byId, fill, h } from "../shared/ui/dom";
import { toastError, toastWithUndo } from "../shared/ui/toast";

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
  const { lockStanding, breachStanding, streak, hasNewPack, unfinished } = play("home", null);
  if (lockStanding) fill(byId("lock-standing"), lockStanding);
  if (breachStanding) fill(byId("breach-standing"), breachStanding);
  fill(byId("streak"), streak > 0 && `${streak}-day streak`);
  byId("news").hidden = !hasNewPack;
  byId("under-way").hidden = !unfinished.length;
  fill(byId("games"), ...unfinished.map(row));
}

function row({ key, name, detail, canDiscard }: UnfinishedView): HTMLElement {
  const resume = (): void => {
    // A run between two boards goes on from the lobby.
    if ("breach" in key) rememberChoice({ mode: "endless" });
    location.href = play("resume", key);
  };
  const discard = (): void => {
    play("discard", key);
    toastWithUndo(`Removed: ${name}.`, () => attempt(() => play("undoDiscard", null)));
  };
  return h(
    "li",
    { class: "lock" in key ? "of-lock" : "of-breach" },
    button({}, () => attempt(resume), h("b", {}, name), " ", h("small", {}, detail)),
    canDiscard &&
      button({ class: "icon", "aria-label": `Remove ${name}` }, () => attempt(discard), "✕"),
  );
}
