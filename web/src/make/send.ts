// One puzzle as a link, a QR code, text or a picture.

import type { HandoutView } from "../../generated/HandoutView";
import { publicRoot, SITE_ROOT } from "../shared/address";
import { addressForm } from "../shared/address-form";
import { button, byId, fill, h, range, set } from "../shared/dom";
import { draft } from "./draft";
import { change, row, toggle, tucked } from "./fields";
import { download, pngUrl, svgUrl } from "./picture";

/** Holds an action back until what is on show has caught up with the form. */
export type WhenReady = (action: () => unknown) => () => void;

export class SendPanel {
  private picture = "";
  private readonly which = h("select");
  private readonly whichField = h("label", { class: "field" }, "Which puzzle", this.which);
  private readonly link = h("input", { readonly: true });
  private readonly text = h("textarea", { readonly: true, rows: 10 });
  private readonly qr = h("img", { id: "qr", alt: "QR code of the link" });
  private readonly tryIt = h("a", { class: "plain", target: "_blank" }, "Try it");
  private readonly said = h("p", { class: "note", role: "status" });
  private readonly linked: HTMLElement;
  private readonly address = h("div");
  private readonly actions = h("fieldset", { class: "stack" });

  constructor(whenReady: WhenReady) {
    const action = (label: string, act: () => unknown) =>
      button({ class: "plain" }, whenReady(act), label);
    const save = (extension: string, url: string) =>
      download(url, `picklock-${draft.game}.${extension}`);
    this.which.oninput = () => change({ shared: this.which.value });
    this.linked = h(
      "div",
      { class: "linked" },
      h(
        "div",
        { class: "stack" },
        h("label", { class: "field" }, "Link. It does not show the answer.", this.link),
        row(action("Copy link", () => this.copy(this.link))),
        toggle("Hints in the game", "hints", [
          [true, "On"],
          [false, "Off"],
        ]),
      ),
      this.qr,
    );
    fill(
      this.actions,
      this.whichField,
      row(
        action("Copy text", () => this.copy(this.text)),
        action("PNG", async () => save("png", await pngUrl(this.picture))),
        action("SVG", () => save("svg", svgUrl(this.picture))),
        this.tryIt,
      ),
      this.said,
      this.linked,
      tucked("As text", h("label", { class: "field" }, "For a chat", this.text)),
    );
    fill(byId("send"), h("h2", {}, "Send it"), this.actions, this.address);
    this.askAddress();
  }

  show({ link, qr, address, text, picture }: HandoutView, count: number): void {
    this.picture = picture;
    this.link.value = link ?? "";
    this.text.value = text;
    set(this.qr, { hidden: !qr, src: qr && svgUrl(qr) });
    set(this.tryIt, { href: SITE_ROOT + address });
    fill(this.said);
    if (this.which.length !== count) {
      fill(this.which, ...range(count).map((n) => h("option", { value: n + 1 }, `No. ${n + 1}`)));
      this.which.selectedIndex = sharedIndex(count);
    }
    this.whichField.hidden = count === 1;
  }

  enable(isReady: boolean): void {
    this.actions.disabled = !isReady;
    if (!isReady) {
      this.link.value = this.text.value = "";
      this.qr.hidden = true;
      set(this.tryIt, { href: null });
    }
  }

  /** The public address has changed. */
  takeAddress(): void {
    this.askAddress();
    change({});
  }

  private askAddress(): void {
    const form = addressForm(() => this.takeAddress());
    this.linked.hidden = !publicRoot();
    fill(this.address, publicRoot() ? tucked("Where links lead", form) : form);
  }

  private async copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(field.value);
      fill(this.said, "Copied.");
    } catch {
      // There is no clipboard without HTTPS.
      field.closest("details")?.setAttribute("open", "");
      field.select();
      fill(this.said, "It is selected below, for you to copy.");
    }
  }
}

/** The puzzle to send, in a set of `count`. */
export function sharedIndex(count: number): number {
  return Math.min(Number(draft.shared), count) - 1;
}
