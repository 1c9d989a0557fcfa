// How the player came to a lock.

import type { Link } from "../shared/link";
import { beginsDaily } from "../shared/results";
import { readJson } from "../shared/storage";
import { callTool } from "../shared/tools";
import { CURRENT } from "./keys";

export interface Visit extends Link {
  source: "pack" | "daily" | "endless" | "link";
}

export function lastVisit(): Visit | undefined {
  const visit = readJson(CURRENT) as Partial<Visit> | null;
  return visit?.id ? { source: "link", ...visit, id: visit.id } : undefined;
}

/** Throws a message for the player if the link leads nowhere. */
export async function visitFor(link: Link): Promise<Visit> {
  const { id, day, terms } = link;
  if (day !== undefined) {
    const dailyId = await callTool("dailyLock", day);
    if (beginsDaily(link, dailyId, false)) return { id: dailyId, day, terms, source: "daily" };
  }
  const last = lastVisit();
  return id === last?.id ? { ...last, terms } : { id, terms, source: "link" };
}
