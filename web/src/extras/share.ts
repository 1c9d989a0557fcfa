// Handing a message to a friend: by the share sheet, else the clipboard, else as text to select.

import type { MessageView } from "../../generated/types";
import type { Addresses } from "../shared/site/address";
import { addressForm } from "../shared/site/address-form";
import { openDialog } from "../shared/ui/dialog";
import { button, h } from "../shared/ui/dom";
import { toastBriefly, toastError } from "../shared/ui/toast";

export async function share(message: MessageView, addresses: Addresses): Promise<void> {
  const root = await addresses.publicRoot();
  if (root) {
    const text = `${message.text}\n${root}${message.address}`;
    if (!(await send(text))) openDialog("Share", selectable(text, "Copy this, and send it"));
    return;
  }
  const text = `${message.text}\n\n${message.inPlaceOfLink}`;
  const box = selectable(text, "Send this in place of a link");
  const sendOrSelect = async (): Promise<void> => {
    if (!(await send(text))) box.querySelector("textarea")?.select();
  };
  const shareAgain = (): void => {
    dialog.close();
    share(message, addresses).catch(toastError);
  };
  const dialog = openDialog(
    "Share",
    box,
    button({ class: "strong" }, sendOrSelect, "share" in navigator ? "Send it" : "Copy it"),
    addressForm(addresses, root, shareAgain),
  );
}

/** Tells whether the text was handed over, or the player thought better of it. */
async function send(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    if ((error as Error).name === "AbortError") return true;
  }
  try {
    await navigator.clipboard.writeText(text);
    toastBriefly("Copied. Paste it to a friend.");
    return true;
  } catch {
    return false;
  }
}

function selectable(text: string, label: string): HTMLElement {
  const rows = Math.min(9, text.split("\n").length + 2);
  const box = h("textarea", { readonly: true, rows }, text);
  box.onfocus = () => box.select();
  return h("label", { class: "field" }, label, box);
}
