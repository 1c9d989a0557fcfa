import type { LockView } from "../../generated/LockView";
import { addReleaseLine, withExtras } from "../shared/extras";
import { lazy } from "../shared/lazy";
import { progress, results } from "../shared/results";
import { read } from "../shared/storage";
import { callTool } from "../shared/tools";
import type { Campaign } from "./campaign";
import type { LevelMap } from "./dialogs/map";
import { newEndlessLock, wishes } from "./endless";
import { gameKey } from "./keys";
import type { Visit } from "./visit";

export const loadDialogs = lazy<typeof import("./dialogs/dialogs")>(
  ASSETS.dialogs,
  ASSETS.dialogStyles,
);

export async function showLegend(lock: LockView): Promise<void> {
  (await loadDialogs()).openLegend(lock);
}

export async function showSettings(): Promise<void> {
  addReleaseLine((await loadDialogs()).openSettings());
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
  const opened = results();
  const standings: LevelMap["standings"] = new Map(
    campaign.levels.map(({ id }) => [
      id,
      opened.stars(id) || (read(gameKey(id)) ? "tried" : "new"),
    ]),
  );
  openMap({
    packs: campaign.packs,
    standings,
    currentId,
    progress: progress(),
    wishes: wishes(),
    play: (id) => visit({ id, source: "pack" }),
    playEndless: async (wished) => visit({ id: await newEndlessLock(wished), source: "endless" }),
  });
  withExtras((extras) => extras.markPacksSeen());
}
