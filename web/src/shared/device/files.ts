import { h } from "../ui/dom";
import { say } from "../words/say";

/** UTF-8, or the encoding that a byte order mark names. */
export function textOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new Error(say("site-file-unread", { name: file.name })));
    reader.readAsText(file);
  });
}

export function download(href: string, name: string): void {
  h("a", { href, download: name }).click();
}

/** A hidden file input, which opens when it is clicked. `accept` is as in HTML. */
export function fileChooser(take: (file: File) => void, accept?: string): HTMLElement {
  const chooser = h("input", { type: "file", accept, hidden: true });
  chooser.onchange = () => {
    for (const file of chooser.files ?? []) take(file);
    // So that choosing the same file again counts as a change.
    chooser.value = "";
  };
  return chooser;
}
