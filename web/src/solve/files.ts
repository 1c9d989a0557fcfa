// Files that are chosen, pasted, dropped or shared to the app.

import { textOf } from "../shared/device/files";
import { button, h } from "../shared/ui/dom";
import { hasIncoming, takeIncoming } from "./incoming";

/** The engine's limit on a text, at two bytes a character. */
const MAX_TEXT_FILE_BYTES = 2_000_000;

interface Takers {
  picture(file: File): Promise<void>;
  text(text: string): void;
  failure(error: unknown): void;
}

/** Gives the controls that choose a picture. */
export function acceptFiles(takers: Takers): HTMLElement[] {
  const read = async (brought: File | string): Promise<void> => {
    if (typeof brought === "string") takers.text(brought);
    else if (brought.type.startsWith("image/")) await takers.picture(brought);
    else takers.text(await puzzleText(brought));
  };
  const take = (file: File | undefined, event: Event): void => {
    if (!file) return;
    event.preventDefault();
    read(file).catch(takers.failure);
  };
  if (hasIncoming()) takeIncoming().then(read).catch(takers.failure);
  addEventListener("paste", (event) => {
    // A spreadsheet copies its cells both as text and as a picture.
    const isTable = event.clipboardData?.getData("text").trim().includes("\n");
    if (!isTable) take(event.clipboardData?.files[0], event);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event.dataTransfer?.files[0], event));
  const chooser = h("input", { type: "file", accept: "image/*", hidden: true });
  chooser.onchange = (event) => {
    take(chooser.files?.[0], event);
    chooser.value = "";
  };
  return [button({ class: "plain" }, () => chooser.click(), "Choose a picture"), chooser];
}

async function puzzleText(file: File): Promise<string> {
  if (file.size > MAX_TEXT_FILE_BYTES) throw new Error("one puzzle's text may be at most 1 MB");
  const text = await textOf(file);
  if (text.includes("\0") || text.includes("\ufffd"))
    throw new Error(`“${file.name}” is no picture and no UTF-8 text: open it, and paste its words`);
  return text;
}
