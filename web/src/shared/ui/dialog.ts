import { button, h } from "./dom";

/** Opens a modal sheet. Escape, its ✕ or a click beside it closes it. */
export function openDialog(title: string, ...content: Node[]): HTMLDialogElement {
  const close = button({ class: "icon", "aria-label": "Close" }, () => dialog.close(), "✕");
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
  return dialog;
}
