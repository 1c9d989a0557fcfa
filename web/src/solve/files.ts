// Files that are chosen, pasted, dropped or shared to the app.

import { fileChooser, textOf } from "../shared/device/files";
import { say } from "../shared/words/say";
import { hasIncoming, takeIncoming } from "./incoming";

/** The engine's limit on a text, at two bytes a character. */
const MAX_TEXT_FILE_BYTES = 2_000_000;

interface Takers {
  picture(file: File): Promise<void>;
  text(text: string): void;
  failure(error: unknown): void;
}

/** Gives a function that asks for a picture. */
export function acceptFiles(takers: Takers): () => void {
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
    const text = event.clipboardData?.getData("text").trim() ?? "";
    if (!text.includes("\n")) take(event.clipboardData?.files[0], event);
    const isTaken = event.defaultPrevented || document.activeElement?.matches(":read-write");
    if (text && !isTaken) takers.text(text);
  });
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event.dataTransfer?.files[0], event));
  const chooser = fileChooser((file) => read(file).catch(takers.failure), "image/*");
  document.body.append(chooser);
  return () => chooser.click();
}

async function puzzleText(file: File): Promise<string> {
  if (file.size > MAX_TEXT_FILE_BYTES) throw new Error(say("solve-text-too-large"));
  const text = await textOf(file);
  if (text.includes("\0") || text.includes("\ufffd"))
    throw new Error(say("solve-file-unknown", { name: file.name }));
  return text;
}
