// Export, import and reset.

import type { Imported } from "../../generated/Imported";
import { ARCADE } from "../breach/keys";
import { CURRENT, gameKey } from "../lock/keys";
import { isoDate, today } from "../shared/calendar";
import { openDialog } from "../shared/dialog";
import { button, h } from "../shared/dom";
import { messageOf } from "../shared/messages";
import { store } from "../shared/saves";
import { read, storedKeys } from "../shared/storage";
import { toast } from "../shared/toast";
import { callTool } from "../shared/tools";
import { change, isRefusal, saves } from "./saves";

/** Browsers store about 5 MB, and the file's encoding adds a third. */
const MAX_FILE_BYTES = 20_000_000;

function isGameUnderWay(key: string): boolean {
  return key === ARCADE || key.startsWith(gameKey(""));
}

export async function exportSave(): Promise<void> {
  const { progress, circle } = await saves();
  const games = storedKeys()
    .filter(isGameUnderWay)
    .map((key) => `${key} ${read(key)}`);
  const text = await callTool("exportBackup", progress, circle, games.join("\n"));
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href, download: `picklock-${isoDate(today())}.txt` }).click();
}

export async function importSave(file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`${file.name} is too large to be a Picklock save`);
  // The file is all ASCII, so this is all it takes to read one that an editor saved as UTF-16.
  const text = (await file.text()).replaceAll("\0", "");
  try {
    const { games, newLocks } = await change<Imported>(async ({ progress, circle }) =>
      JSON.parse(await callTool("importBackup", progress, circle, text)),
    );
    for (const [key, save] of games) if (isGameUnderWay(key) && !read(key)) store(key, save);
    toast(
      `Imported, with its dailies, bests and friends, and ${newLocks} ${newLocks === 1 ? "lock" : "locks"} new to this device.`,
    );
  } catch (error) {
    if (!isRefusal(error)) throw error;
    const cause =
      messageOf(error) === "newer"
        ? "comes from a newer Picklock: update, then import it"
        : "is not a Picklock save, or is cut off or altered";
    toast(`“${file.name}” ${cause}. Nothing was changed.`);
  }
}

/** Asks first. */
export function offerReset(run: (work: () => Promise<unknown>) => void): void {
  const reset = async (): Promise<void> => {
    dialog.close();
    await change(async ({ progress }) => ({ progress: await callTool("resetResults", progress) }));
    for (const key of [CURRENT, ...storedKeys().filter(isGameUnderWay)]) store(key, null);
  };
  const keep = button({ class: "strong" }, () => dialog.close(), "Keep it");
  const dialog = openDialog(
    "Reset your progress?",
    h(
      "p",
      {},
      "Every opened lock, best score, streak and game under way on this device will be gone. Friends and settings stay.",
    ),
    h(
      "div",
      { class: "row" },
      keep,
      button({ class: "plain" }, () => run(exportSave), "Export first"),
      button({ class: "plain problem" }, () => run(reset), "Erase it all"),
    ),
  );
  keep.focus();
}
