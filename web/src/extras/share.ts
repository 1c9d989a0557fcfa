// Handing a message to a friend: by the share sheet or the clipboard, else as text to select.

import type { MessageView } from "../../generated/types";
import { download } from "../shared/device/files";
import type { Addresses } from "../shared/site/address";
import { addressForm } from "../shared/site/address-form";
import { openDialog } from "../shared/ui/dialog";
import { button, h } from "../shared/ui/dom";
import { field, row } from "../shared/ui/parts";
import { toastBriefly, toastError } from "../shared/ui/toast";
import { say } from "../shared/words/say";

/** A phone's sheet offers Copy and Save, and a computer's may not. */
const isPhone = (): boolean => matchMedia("(pointer: coarse)").matches;

export async function sharePicture(file: File): Promise<void> {
  const isSent = isPhone() && (await handOver({ files: [file] }));
  if (!isSent) download(URL.createObjectURL(file), file.name);
}

export async function share(message: MessageView, addresses: Addresses): Promise<void> {
  const root = await addresses.publicRoot();
  if (root) {
    const text = `${message.text}\n${root}${message.address}`;
    const isSent = isPhone()
      ? (await send(text)) || (await copy(text))
      : (await copy(text)) || (await send(text));
    if (!isSent) openDialog(say("sharing-title"), selectable(text, say("sharing-copy-this")));
    return;
  }
  const text = `${message.text}\n\n${message.inPlaceOfLink}`;
  const box = selectable(text, say("sharing-no-link"));
  const orSelect = (way: typeof send) => async (): Promise<void> => {
    if (!(await way(text))) box.querySelector("textarea")?.select();
  };
  const ways = row(
    "share" in navigator && button({ class: "strong" }, orSelect(send), say("sharing-send")),
    button({ class: "strong" }, orSelect(copy), say("sharing-copy")),
  );
  const shareAgain = (): void => {
    dialog.close();
    share(message, addresses).catch(toastError);
  };
  const dialog = openDialog(
    say("sharing-title"),
    box,
    ways,
    addressForm(addresses, root, shareAgain),
  );
}

const send = (text: string): Promise<boolean> => handOver({ text });

/** Opens the share sheet. Returns true if the data was shared, or the player cancelled. */
async function handOver(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return (error as Error).name === "AbortError";
  }
}

/** Returns whether it was copied. There is no clipboard without HTTPS. */
async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    const sheet =
      "share" in navigator ? button({}, () => send(text), say("sharing-send-by")) : undefined;
    toastBriefly(say("sharing-copied"), sheet);
    return true;
  } catch {
    return false;
  }
}

function selectable(text: string, label: string): HTMLElement {
  const rows = Math.min(9, text.split("\n").length + 2);
  const box = h("textarea", { readonly: true, rows }, text);
  box.onfocus = () => box.select();
  return field(label, box);
}
