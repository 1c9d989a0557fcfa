import { say } from "../words/say";
import { button, h } from "./dom";

/** Opens a modal sheet. Escape, Back, its ✕ or a click beside it closes it. */
export function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const close = button(
    { class: "icon", "aria-label": say("site-close") },
    () => dialog.close(),
    "✕",
  );
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "dialog-head" }, h("h2", {}, title), close),
    h("div", { class: "dialog-body", tabindex: 0, role: "group", "aria-label": title }, ...content),
  );
  dialog.onclose = () => dialog.remove();
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  addSpareEntry();
  return dialog;
}

// For Back to close a dialog, the history needs a spare entry to leave: a copy of the page's own.
// It stays when the dialog closes in another way, since going back takes a while and would undo
// what the page does to its address meanwhile. Back then passes over the entry beneath it.

/** On the root element, since each bundle of a page has its own copy of this file. */
const AT_SPARE = "data-spare-entry";
/** A `hashchange` is queued along with its `popstate`, so it has come by then. */
const HASHCHANGE_MS = 50;

function addSpareEntry(): void {
  // A frame's history is its host's.
  if (parent !== window || document.documentElement.hasAttribute(AT_SPARE)) return;
  const own: unknown = history.state;
  history.replaceState({ isBeneathSpare: true, own }, "");
  history.pushState(own, "");
  document.documentElement.toggleAttribute(AT_SPARE, true);
}

/** The page may have changed its address at the spare entry. It keeps that, and hears nothing. */
function keepAddress(event: HashChangeEvent): void {
  event.stopImmediatePropagation();
  history.replaceState(history.state, "", event.oldURL);
}

addEventListener("popstate", () => {
  document.documentElement.removeAttribute(AT_SPARE);
  if (!history.state?.isBeneathSpare) return;
  history.replaceState(history.state.own, "");
  addEventListener("hashchange", keepAddress, true);
  const dialogs = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  dialogs.at(-1)?.close();
  setTimeout(() => {
    removeEventListener("hashchange", keepAddress, true);
    if (dialogs.length === 0) history.back();
    else if (dialogs.length > 1) addSpareEntry();
  }, HASHCHANGE_MS);
});
