// What a daily lock ends on: the streak, the week so far, and when the next one comes.

import type { TodayView } from "../../../generated/types";
import { minutesToMidnight } from "../../shared/device/calendar";
import { changeSettings, settings } from "../../shared/device/settings";
import { button, fill, h, set } from "../../shared/ui/dom";
import { streakOf, weekOf } from "../../shared/ui/week";
import { say } from "../../shared/words/say";

function nextOne({ lock, tomorrow }: TodayView): Node {
  if (!lock.outcome) return h("a", { href: "#daily" }, say("padlock-daily-waits"));
  const left = minutesToMidnight();
  const wait = say("padlock-next-daily", { hours: Math.floor(left / 60), minutes: left % 60 });
  return h("span", {}, wait, tomorrow && `: ${tomorrow}`);
}

function timeSwitch(time: string): HTMLElement {
  const draw = (): void => {
    fill(element, settings().timer ? say("padlock-time", { time }) : say("padlock-show-time"));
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
