// A day is a date on the player's own calendar, counted from 1 January 1970.

const DAY_MS = 86_400_000;

export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

export function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

/** Its UTC fields are the day's. */
export function dateOf(day: number): Date {
  return new Date(day * DAY_MS);
}

/** As in 2031-04-09. */
export function isoDate(day: number): string {
  return dateOf(day).toISOString().slice(0, 10);
}

/** `undefined` unless `text` is what `isoDate` writes, for a day that the engine can hold. */
export function dayOf(text: string): number | undefined {
  const day = Date.parse(text) / DAY_MS;
  return day >= 0 && day < 2 ** 16 && isoDate(day) === text ? day : undefined;
}

/** As in "Wed 9 Apr". */
export function dayName(day: number): string {
  const parts = { weekday: "short", day: "numeric", month: "short", timeZone: "UTC" } as const;
  return dateOf(day).toLocaleDateString("en-GB", parts);
}
