// Export, import and reset.

import { isoDate, today } from "../shared/device/calendar";
import { download, fileChooser, textOf } from "../shared/device/files";
import { askToPersist } from "../shared/device/storage";
import { Failure } from "../shared/engine/failure";
import { playWhole } from "../shared/engine/play";
import { openDialog } from "../shared/ui/dialog";
import { button, fill, h } from "../shared/ui/dom";
import { field, row } from "../shared/ui/parts";
import { problemOf } from "../shared/ui/text";
import { toast, toastBriefly } from "../shared/ui/toast";
import { say } from "../shared/words/say";

/** Browsers store about 5 MB, and the file's encoding adds a third. */
const MAX_FILE_BYTES = 20_000_000;

/** Does some work on the saves, and shows what they then hold. */
type Run = (work: () => unknown) => void;

function saveFile(): void {
  const file = new Blob([playWhole("exportSave", null)], { type: "text/plain" });
  download(URL.createObjectURL(file), `picklock-${isoDate(today())}.txt`);
}

export function offerExport(run: Run): void {
  const box = h("textarea", { readonly: true, rows: 4 });
  const toSelect = h("label", { class: "field", hidden: true }, say("backup-copy-all"), box);
  const copy = async (): Promise<void> => {
    box.value = playWhole("exportSave", null);
    try {
      await navigator.clipboard.writeText(box.value);
      dialog.close();
      toastBriefly(say("backup-copied"));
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
    say("backup-export"),
    h("p", {}, say("backup-holds")),
    row(
      button({ class: "strong" }, () => run(save), say("backup-save-file")),
      button({ class: "plain" }, () => run(copy), say("backup-copy")),
    ),
    toSelect,
  );
}

/** Imports a save, and returns a summary of what it added. A pasted text has no `name`. */
function importText(text: string, name?: string): string {
  try {
    return playWhole("importSave", text);
  } catch (error) {
    const what = name ? say("backup-file", { name }) : say("backup-pasted");
    const kind = error instanceof Failure && error.kind;
    if (kind === "newer") throw new Error(say("backup-newer", { what }));
    throw kind === "damaged" ? new Error(say("backup-damaged", { what })) : error;
  }
}

export function offerImport(onImported: () => void): void {
  const box = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "none" });
  const problem = h("p", { class: "problem", role: "status" });
  const refuse = (error: unknown): void => fill(problem, problemOf(error));
  const take = (text: string, name?: string): void => {
    const cameIn = importText(text, name);
    dialog.close();
    toast(cameIn);
    askToPersist();
    onImported();
  };
  const takeFile = async (file: File): Promise<void> => {
    const { name } = file;
    if (file.size > MAX_FILE_BYTES) throw new Error(say("backup-too-large", { name }));
    take(await textOf(file), name);
  };
  // A phone's keyboard may paste a line at a time, and go on after the save is whole.
  const takePasted = async (): Promise<void> => {
    fill(problem);
    if (box.value && dialog.open) take(box.value);
  };
  box.oninput = () => takePasted().catch(refuse);
  const chooser = fileChooser((file) => takeFile(file).catch(refuse));
  const dialog = openDialog(
    say("backup-import"),
    h("p", {}, say("backup-adds")),
    button({ class: "strong" }, () => chooser.click(), say("backup-choose")),
    field(say("backup-paste"), box),
    problem,
    chooser,
  );
}

/** Asks for confirmation before erasing anything. */
export function offerReset(run: Run): void {
  const reset = (): void => {
    dialog.close();
    playWhole("reset", null);
  };
  const keep = button({ class: "strong" }, () => dialog.close(), say("backup-keep"));
  const dialog = openDialog(
    say("backup-reset"),
    h("p", {}, say("backup-reset-means")),
    row(
      keep,
      button({ class: "plain" }, () => run(saveFile), say("backup-export-first")),
      button({ class: "plain problem" }, () => run(reset), say("backup-erase")),
    ),
  );
  keep.focus();
}
