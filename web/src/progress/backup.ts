// Export, import and reset.

import { isoDate, today } from "../shared/device/calendar";
import { download, textOf } from "../shared/device/files";
import { askToPersist } from "../shared/device/storage";
import { Failure } from "../shared/engine/failure";
import { playWhole } from "../shared/engine/play";
import { openDialog } from "../shared/ui/dialog";
import { button, fill, h } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import { toast, toastBriefly } from "../shared/ui/toast";

/** Browsers store about 5 MB, and the file's encoding adds a third. */
const MAX_FILE_BYTES = 20_000_000;
const CAUSES: Partial<Record<Failure["kind"], string>> = {
  newer: "comes from a newer Picklock: update, then import it",
  damaged: "is not a Picklock save, or is cut off or altered",
};

/** Does some work on the saves, and shows what they then hold. */
type Run = (work: () => unknown) => void;

function saveFile(): void {
  const file = new Blob([playWhole("exportSave", null)], { type: "text/plain" });
  download(URL.createObjectURL(file), `picklock-${isoDate(today())}.txt`);
}

export function offerExport(run: Run): void {
  const box = h("textarea", { readonly: true, rows: 4 });
  const toSelect = h("label", { class: "field", hidden: true }, "Copy all of this", box);
  const copy = async (): Promise<void> => {
    box.value = playWhole("exportSave", null);
    try {
      await navigator.clipboard.writeText(box.value);
      dialog.close();
      toastBriefly("Copied. On the other device, paste it under Import.");
    } catch {
      // There is no clipboard without HTTPS.
      toSelect.hidden = false;
      box.select();
    }
  };
  const save = (): void => {
    saveFile();
    dialog.close();
  };
  const dialog = openDialog(
    "Export",
    h("p", {}, "Your results, games, hunts and friends, and all that you have made."),
    h(
      "div",
      { class: "row" },
      button({ class: "strong" }, () => run(save), "Save a file"),
      button({ class: "plain" }, () => run(copy), "Copy as text"),
    ),
    toSelect,
  );
}

/** Gives what came in. `name` is what the text is called, if it does not open. */
function importText(text: string, name: string): string {
  try {
    return playWhole("importSave", text);
  } catch (error) {
    const cause = error instanceof Failure && CAUSES[error.kind];
    throw cause ? new Error(`${name} ${cause}. Nothing was changed`) : error;
  }
}

export function offerImport(onImported: () => void): void {
  const box = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "none" });
  const chooser = h("input", { type: "file", hidden: true });
  const problem = h("p", { class: "problem", role: "status" });
  const refuse = (error: unknown): void => fill(problem, problemOf(error));
  const take = (text: string, name: string): void => {
    const cameIn = importText(text, name);
    dialog.close();
    toast(cameIn);
    askToPersist();
    onImported();
  };
  const takeFile = async (file: File): Promise<void> => {
    const name = `“${file.name}”`;
    if (file.size > MAX_FILE_BYTES) throw new Error(`${name} is too large to be a Picklock save`);
    take(await textOf(file), name);
  };
  // A phone's keyboard may paste a line at a time, and go on after the save is whole.
  const takePasted = async (): Promise<void> => {
    fill(problem);
    if (box.value && dialog.open) take(box.value, "That");
  };
  box.oninput = () => takePasted().catch(refuse);
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) takeFile(file).catch(refuse);
    // So that choosing the same file again is a change too.
    chooser.value = "";
  };
  const dialog = openDialog(
    "Import",
    h("p", {}, "It adds to what is here, and takes nothing away."),
    button({ class: "strong" }, () => chooser.click(), "Choose a file"),
    h("label", { class: "field" }, "Or paste a save that you copied", box),
    problem,
    chooser,
  );
}

/** Asks first. */
export function offerReset(run: Run): void {
  const reset = (): void => {
    dialog.close();
    playWhole("reset", null);
  };
  const keep = button({ class: "strong" }, () => dialog.close(), "Keep it");
  const dialog = openDialog(
    "Reset your progress?",
    h(
      "p",
      {},
      "Every opened lock, best score, streak, hunt and game under way on this device will be gone. Friends, settings and what you have made stay.",
    ),
    h(
      "div",
      { class: "row" },
      keep,
      button({ class: "plain" }, () => run(saveFile), "Export first"),
      button({ class: "plain problem" }, () => run(reset), "Erase it all"),
    ),
  );
  keep.focus();
}
