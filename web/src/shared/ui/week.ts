import type { TodayView } from "../../../generated/types";
import { say } from "../words/say";
import { h } from "./dom";

export function streakOf({ streak }: TodayView): string {
  return say("week-streak", { count: streak });
}

/** A disc for each day, filled if a daily puzzle was solved on it. */
export function weekOf({ week }: TodayView): HTMLElement {
  const kept = week.filter((day) => day.isKept).map((day) => day.name);
  const days = week.map(({ name, isKept, isToday }) =>
    h("i", { "data-kept": isKept, "data-today": isToday }, name[0]),
  );
  const label = kept.length
    ? say("week-solved", { days: kept.join(", ") })
    : say("week-solved-none");
  return h("span", { class: "week", role: "img", "aria-label": label, translate: "no" }, ...days);
}
