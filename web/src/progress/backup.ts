// Export, import and reset.

import { isoDate, today } from "../shared/device/calendar";
import { download, textOf } from "../shared/device/files";
import { Failure } from "../shared/engine/failure";
import { play } from "../shared/engine/play";
import { openDialog } from "../shared/ui/dialog";
import { button, h } from "../shared/ui/dom";
import { toast } from "../shared/ui/toast";

/** Browsers store about 5 MB, and the file's encoding adds a third. */
const MAX_FILE_BYTES = 20_000_000;
const CAUSES: Partial<Record<Failure["kind"], string>> = {
  newer: "comes from a newer Picklock: update, then import it",
  damaged: "is not a Picklock save, or is cut off or altered",
};

export function exportSave(): void {
  const file = new Blob([play("exportSave", null)], { type: "text/plain" });
  download(URL.createObjectURL(file), `picklock-${isoDate(today())}.txt`);
}

export async function importSave(file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES)
    throw new Error(`“${file.name}” is too large to be a Picklock save`);
  try {
    toast(play("importSave", await textOf(file)));
  } catch (error) {
    const cause = error instanceof Failure && CAUSES[error.kind];
    if (!cause) throw error;
    toast(`“${file.name}” ${cause}. Nothing was changed.`);
  }
}

/** Asks first. */
export function offerReset(run: (work: () => unknown) => void): void {
  const reset = (): void => {
    dialog.close();
    play("reset", null);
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
