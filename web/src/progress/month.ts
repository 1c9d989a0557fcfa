// The calendar: a month of daily puzzles, and the way to each.

import type { AttemptView } from "../../generated/types";
import { dateOf, dayName, formatDay, isoDate, today } from "../shared/device/calendar";
import { button, byId, fill, h, range, set } from "../shared/ui/dom";
import { rove } from "../shared/ui/roving";
import { say } from "../shared/words/say";

const GAMES = [
  { page: "lock", isBoard: false },
  { page: "breach", isBoard: true },
];

/** `undefined` follows today, past midnight too. */
let chosen: number | undefined;

function firstOfMonth(day: number): number {
  return day - dateOf(day).getUTCDate() + 1;
}

function standing(attempt: AttemptView | undefined): string {
  if (!attempt) return say("calendar-unplayed");
  if (!attempt.hasEnded) return say("calendar-begun");
  const count = attempt.points;
  if (!attempt.solved) return say("calendar-missed", { count });
  return attempt.keepsDay ? say("calendar-solved", { count }) : say("calendar-late", { count });
}

export function drawMonth(attempts: AttemptView[]): void {
  const shown = chosen ?? today();
  const first = firstOfMonth(shown);
  const next = firstOfMonth(first + 31);
  const monday = first - ((dateOf(first).getUTCDay() + 6) % 7);
  const attemptAt = (day: number, isBoard: boolean): AttemptView | undefined =>
    attempts.find((attempt) => attempt.day === day && attempt.isBoard === isBoard);
  const isOpen = (day: number): boolean => day >= first && day < next && day <= today();
  const choose = (day: number, focus: string): void => {
    chosen = Math.max(0, Math.min(day, today()));
    drawMonth(attempts);
    byId("calendar").querySelector<HTMLElement>(focus)?.focus();
  };

  const cell = (day: number): HTMLElement => {
    if (day < first || day >= next) return h("div", { "aria-disabled": "true" });
    const both = GAMES.map(({ isBoard }) => attemptAt(day, isBoard));
    const words = GAMES.map(
      ({ page }, index) => `${say("calendar-game", { page })} ${standing(both[index])}`,
    );
    const pips = both.map((it) => h("i", { class: it && (it.solved ? "solved" : "tried") }));
    const attributes = {
      class: both.some((attempt) => attempt?.keepsDay) && "kept",
      "aria-label": [dayName(day), ...(isOpen(day) ? words : [])].join(". "),
      "aria-disabled": !isOpen(day) && "true",
      "aria-selected": `${day === shown}`,
      "aria-current": day === today() && "date",
    };
    const element = h("div", attributes, `${day - first + 1}`, h("span", {}, ...pips));
    element.onclick = () => pick(day);
    return element;
  };
  const pick = (day: number): void => {
    if (isOpen(day)) choose(day, "[aria-selected=true]");
  };
  const weeks = range(Math.ceil((next - monday) / 7)).map((week) =>
    range(7).map((day) => cell(monday + 7 * week + day)),
  );
  rove(weeks, (week, day) => pick(monday + 7 * week + day));

  const title = formatDay(first, { month: "long", year: "numeric" });
  const turn = (id: string, label: string, sign: string, day: number): HTMLElement =>
    button({ id, class: "icon", "aria-label": label }, () => choose(day, `#${id}`), sign);
  const later = turn("later", say("calendar-later"), "›", next);
  set(later, { "aria-disabled": next > today() && "true" });
  const heads = range(7).map((day) =>
    h("div", { role: "columnheader" }, formatDay(monday + day, { weekday: "short" })),
  );
  const links = GAMES.map(({ page, isBoard }) => {
    const attempt = attemptAt(shown, isBoard);
    const href = `../${page}/#daily=${isoDate(shown)}`;
    const words = [`${say("calendar-game", { page })} `, h("small", {}, standing(attempt))];
    return h("a", { class: attempt?.hasEnded ? "plain" : "strong", href }, ...words);
  });
  fill(
    byId("calendar"),
    h(
      "div",
      { class: "months spread", "data-repeats": true },
      turn("earlier", say("calendar-earlier"), "‹", first - 1),
      h("h3", {}, title),
      later,
    ),
    h(
      "div",
      { role: "grid", "aria-label": title },
      ...[heads, ...weeks].map((row) => h("div", { role: "row" }, ...row)),
    ),
    h("div", { class: "dailies" }, h("h3", {}, dayName(shown)), ...links),
    h("p", { class: "note" }, say("calendar-rule")),
  );
}
