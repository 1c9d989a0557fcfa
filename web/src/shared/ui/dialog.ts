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

/** Long enough for the page to take in the `hashchange` that may follow a `popstate`. */
const SETTLE_MS = 50;
/** `dataset.entry` is "spare" or "beneath". It is on the root, so that every bundle sees it. */
const { dataset } = document.documentElement;

function addSpareEntry(): void {
  // A frame's history is its host's.
  if (parent !== window || dataset.entry === "spare") return;
  const own: unknown = history.state;
  history.replaceState({ isBeneathSpare: true, own }, "");
  history.pushState(own, "");
  dataset.entry = "spare";
}

addEventListener("popstate", ({ state }) => {
  dataset.entry = state?.isBeneathSpare ? "beneath" : "";
  // Each bundle has this listener. The first to run removes the mark, and the others stop here.
  if (!history.state?.isBeneathSpare) return;
  history.replaceState(state.own, "");
  const dialogs = [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")];
  dialogs.at(-1)?.close();
  if (dialogs.length !== 1)
    setTimeout(() => (dialogs.length ? addSpareEntry() : history.back()), SETTLE_MS);
});
