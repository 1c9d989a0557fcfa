// A day is a date on the player's own calendar, counted from 1 January 1970.

import { locale } from "../words/language";

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export function minutesToMidnight(): number {
  const now = new Date();
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return Math.ceil((+midnight - +now) / MINUTE_MS);
}

/** Within a minute of midnight, or as soon as the page is looked at after it. */
export function onNewDay(handle: () => void): void {
  let known = today();
  const check = (): void => {
    if (known === today()) return;
    known = today();
    handle();
  };
  setInterval(check, MINUTE_MS);
  document.addEventListener("visibilitychange", check);
}

/** A day as a `Date`, to be read in UTC. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** As in 2031-04-09. */
export function isoDate(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}

export function formatDay(day: number, parts: Intl.DateTimeFormatOptions): string {
  return dateOf(day).toLocaleDateString(locale(), { ...parts, timeZone: "UTC" });
}

/** As in "Wed 9 Apr". */
export function dayName(day: number): string {
  return formatDay(day, { weekday: "short", day: "numeric", month: "short" });
}
