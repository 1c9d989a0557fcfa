// The engine keeps the time. The page tells it when the lock is in view, and shows it if wanted.

import { settings } from "../shared/device/settings";
import { play } from "../shared/engine/play";
import { byId, fill, h } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import type { Session } from "./session";

const clock = h("p", { id: "clock", role: "timer" });

export function drawTimer({ screen: { ending } }: Session): void {
  fill(clock, settings().timer && (ending ? ending.time : play("lockTime", null)));
}

export function keepTime(session: Session): void {
  clock.ariaLabel = say("padlock-clock");
  byId("points").before(clock);
  setInterval(() => drawTimer(session), 500);
  // For the wait until the next daily.
  setInterval(() => session.screen.ending?.today && session.look(), 30_000);
  document.addEventListener("visibilitychange", () =>
    session.look(document.hidden ? "leave" : "return"),
  );
  addEventListener("pagehide", () => session.look("leave"));
  if (document.hidden) session.look("leave");
}
