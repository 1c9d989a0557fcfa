// Files that are pasted, dropped or chosen: pictures, and text in any of the usual encodings.

import { button, byId, h } from "../../shared/dom";
import { toastError } from "../../shared/toast";

/** The engine's limit on a text, at two bytes a character. */
const MAX_TEXT_FILE_BYTES = 2_000_000;

export function acceptFiles(
  onPicture: (file: File) => Promise<void>,
  onText: (text: string) => void,
) {
  const take = (file: File | undefined, event: Event) => {
    if (!file) return;
    event.preventDefault();
    (file.type.startsWith("image/") ? onPicture(file) : textOf(file).then(onText)).catch(
      toastError,
    );
  };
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
  const choose = button({ class: "plain" }, () => chooser.click(), "Choose a picture");
  byId("starters").append(choose, chooser);
}

async function textOf(file: File): Promise<string> {
  if (file.size > MAX_TEXT_FILE_BYTES) throw new Error("one puzzle's text may be at most 1 MB");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const decode = (encoding: string) => new TextDecoder(encoding, { fatal: true }).decode(bytes);
  const [first, second] = bytes;
  let text: string;
  try {
    const isLittle = first === 0xff || second === 0;
    text = decode(isLittle ? "utf-16le" : first === 0xfe || first === 0 ? "utf-16be" : "utf-8");
  } catch {
    text = decode("windows-1252");
  }
  if (text.includes("\0")) throw new Error("this file is neither text nor a picture");
  return text;
}
