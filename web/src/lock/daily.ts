import { isoDate } from "../shared/device/calendar";
import { ask } from "../shared/engine/tools";
import { SITE_ROOT } from "../shared/site/root";

/** The id of a day's lock. After the last table the worker generates it, a far larger download. */
export async function dailyLock(day: number): Promise<string> {
  const date = isoDate(day);
  const table = DAILIES[date.slice(0, -"-31".length)];
  const listed = table && (await fetch(SITE_ROOT + table).then(read, () => undefined))?.[date];
  return listed || ask("dailyLock", day);
}

async function read(response: Response): Promise<Record<string, string> | undefined> {
  return response.ok ? response.json() : undefined;
}
