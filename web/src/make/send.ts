// One puzzle as a link, a QR code, text or a picture.

import type { HandoutView } from "../../generated/types";
import { download } from "../shared/device/files";
import { pngOf, svgUrl } from "../shared/device/picture";
import { addresses } from "../shared/site/address";
import { addressForm } from "../shared/site/address-form";
import { SITE_ROOT } from "../shared/site/root";
import { choice } from "../shared/ui/choice";
import { button, byId, fill, h, range, set } from "../shared/ui/dom";
import { choiceOfHints, draft } from "./draft";
import { change, redraw, row, toggle, tucked } from "./fields";

/** Holds an action back until what is on show has caught up with the form. */
export type WhenReady = (action: () => unknown) => () => void;

const ON_OFF: [boolean, string][] = [
  [true, "On"],
  [false, "Off"],
];

export class SendPanel {
  private picture = "";
  private root: string | null | undefined;
  private readonly which = h("select");
  private readonly whichLabel = h("span");
  private readonly whichField = h("label", { class: "field" }, this.whichLabel, this.which);
  private readonly link = h("input", { readonly: true });
  private readonly text = h("textarea", { readonly: true, rows: 10 });
  private readonly qr = h("img", { id: "qr", alt: "QR code of the link" });
  private readonly tryIt = h("a", { class: "plain", target: "_blank" }, "Try it");
  private readonly said = h("p", { class: "note", role: "status" });
  private readonly hints = choice(
    "Hints and solution in the game",
    ON_OFF.map(([value, label]) => ({ value, label })),
    true,
    (isOn) => change(choiceOfHints(isOn)),
  );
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
      { class: "linked", hidden: true },
      h(
        "div",
        { class: "stack" },
        h("label", { class: "field" }, "Link. It does not show the answer.", this.link),
        row(action("Copy link", () => this.copy(this.link))),
        this.hints,
        toggle("QR code on the sheets", "qr", ON_OFF),
      ),
      this.qr,
    );
    fill(
      this.actions,
      this.whichField,
      row(
        action("Copy text", () => this.copy(this.text)),
        action("PNG", async () => save("png", URL.createObjectURL(await pngOf(this.picture)))),
        action("SVG", () => save("svg", svgUrl(this.picture))),
        this.tryIt,
      ),
      this.said,
      this.linked,
      tucked("As text", h("label", { class: "field" }, "For a chat", this.text)),
    );
    fill(byId("send"), h("h2", {}, "Send it"), this.actions, this.address);
  }

  show({ link, qr, address, text, picture, allowsHints }: HandoutView, count: number): void {
    for (const [at, radio] of this.hints.querySelectorAll("input").entries())
      radio.checked = ON_OFF[at]?.[0] === allowsHints;
    this.picture = picture;
    this.link.value = link ?? "";
    this.text.value = text;
    set(this.qr, { hidden: !qr, src: qr && svgUrl(qr) });
    set(this.tryIt, { href: SITE_ROOT + address });
    fill(this.said);
    // A hunt has one link for all of its parts.
    const isHunt = draft.game === "chain";
    const name = (index: number): string => `${isHunt ? "Part" : "No."} ${index + 1}`;
    fill(this.whichLabel, isHunt ? "One part, as text or a picture" : "Which puzzle");
    if (this.which.length !== count || this.which.options[0]?.text !== name(0))
      fill(this.which, ...range(count).map((n) => h("option", { value: n + 1 }, name(n))));
    this.which.selectedIndex = sharedIndex(count);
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

  showRoot(root: string | null): void {
    if (root === this.root) return;
    this.root = root;
    const form = addressForm(addresses, root, redraw);
    this.linked.hidden = !root;
    fill(this.address, root ? tucked("Where links lead", form) : form);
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
