import type { LockView } from "../../generated/LockView";
import { progress, withResults } from "../shared/saves";
import { read } from "../shared/storage";
import { callTool } from "../shared/tools";
import type { Campaign } from "./campaign";
import type { LevelMap } from "./dialogs/map";
import { newEndlessLock, wishes } from "./endless";
import { gameKey } from "./keys";
import type { Visit } from "./session";

export function loadDialogs(): Promise<typeof import("./dialogs/dialogs")> {
  return import(new URL(ASSETS.dialogs, import.meta.url).href);
}

export async function showLegend(lock: LockView): Promise<void> {
  (await loadDialogs()).openLegend(lock);
}

export async function showSolution(lock: LockView): Promise<void> {
  const [dialogs, worked] = await Promise.all([loadDialogs(), callTool("workedSolution", lock.id)]);
  if (!document.querySelector("dialog")) dialogs.openSolution(JSON.parse(worked));
}

export async function showMap(
  campaign: Campaign,
  currentId: string | undefined,
  visit: (wanted: Visit) => void,
): Promise<void> {
  const { openMap } = await loadDialogs();
  const standings: LevelMap["standings"] = withResults(
    (results) =>
      new Map(
        campaign.levels.map(({ id }) => [
          id,
          results.stars(id) || (read(gameKey(id)) ? "tried" : "new"),
        ]),
      ),
  );
  openMap({
    chapters: campaign.chapters,
    standings,
    currentId,
    progress: progress(),
    wishes: wishes(),
    play: (id) => visit({ id, source: "pack" }),
    playEndless: async (wished) => visit({ id: await newEndlessLock(wished), source: "endless" }),
  });
}
