import type { TodayView } from "../../../generated/types";
import { h } from "./dom";

export function streakOf({ streak }: TodayView): string {
  return streak ? `${streak}-day streak` : "No streak yet";
}

/** A disc for each day, filled if a daily puzzle was solved on it. */
export function weekOf({ week }: TodayView): HTMLElement {
  const kept = week.filter((day) => day.isKept).map((day) => day.name);
  const days = week.map(({ name, isKept, isToday }) =>
    h("i", { "data-kept": isKept, "data-today": isToday }, name[0]),
  );
  const label = `Solved this week: ${kept.join(", ") || "nothing yet"}`;
  return h("span", { class: "week", role: "img", "aria-label": label }, ...days);
}
