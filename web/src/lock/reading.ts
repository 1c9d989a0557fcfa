import type { LockView } from "../../generated/LockView";
import { callTool } from "../shared/tools";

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
