// What a daily lock ends on: the streak, the week so far, and when the next one comes.

import type { TodayView } from "../../../generated/types";
import { minutesToMidnight } from "../../shared/device/calendar";
import { changeSettings, settings } from "../../shared/device/settings";
import { button, fill, h, set } from "../../shared/ui/dom";
import { streakOf, weekOf } from "../../shared/ui/week";

function nextOne({ lock, tomorrow }: TodayView): Node {
  if (!lock.outcome) return h("a", { href: "#daily" }, "Today’s lock is waiting");
  const minutes = minutesToMidnight();
  const wait = `${minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : ""}${minutes % 60} min`;
  return h("span", {}, `Next in ${wait}`, tomorrow && `: ${tomorrow}`);
}

function timeSwitch(time: string): HTMLElement {
  const draw = (): void => {
    fill(element, settings().timer ? `Time ${time}` : "Show time");
    set(element, { "aria-pressed": `${settings().timer}` });
  };
  const element = button({ class: "link" }, () => {
    changeSettings({ timer: !settings().timer });
    draw();
  });
  draw();
  return element;
}

export function dailyEnding(today: TodayView, time: string | null): Node[] {
  return [
    h("b", {}, streakOf(today)),
    weekOf(today),
    nextOne(today),
    ...(time ? [timeSwitch(time)] : []),
  ];
}
