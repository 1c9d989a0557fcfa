// One puzzle as a link, a QR code, text or a picture.

import type { HandoutView, Order } from "../../generated/types";
import { download } from "../shared/device/files";
import { pngOf, svgUrl } from "../shared/device/picture";
import { addresses } from "../shared/site/address";
import { addressForm } from "../shared/site/address-form";
import { SITE_ROOT } from "../shared/site/root";
import { button, fill, h, set } from "../shared/ui/dom";
import { field } from "../shared/ui/parts";
import { say } from "../shared/words/say";
import { choiceOfHints, draft } from "./draft";
import { change, note, redraw, row, slot, tick, tucked } from "./fields";

/** Holds an action back until what is on show has caught up with the form. */
export type WhenReady = (action: () => unknown) => () => void;

/** A name for each puzzle of a set. */
function namesOf({ ids, parts, isChain }: Order): string[] {
  const hasTeams = parts.some(({ team }) => team > 0);
  return ids.map((_, index) => {
    if (!isChain) return say("make-numbered", { number: index + 1 });
    const team = parts[index]?.team ?? 0;
    const number = index - parts.findIndex((part) => part.team === team) + 1;
    return hasTeams
      ? say("make-team-part", { team: String.fromCharCode("A".charCodeAt(0) + team), number })
      : say("make-part", { number });
  });
}

export class SendPanel {
  readonly element: HTMLElement;
  private picture = "";
  private root: string | null | undefined;
  private readonly which = h("select");
  private readonly whichField = field(say("make-which"), this.which);
  private readonly link = h("input", { readonly: true });
  private readonly partLink = h("input", { readonly: true });
  private readonly text = h("textarea", { readonly: true, rows: 10 });
  private readonly qr = h("img", { id: "qr", alt: say("make-qr") });
  private readonly tryIt = h("a", { class: "plain", target: "_blank" }, say("make-try"));
  private readonly said = h("p", { class: "note", role: "status" });
  private readonly warning = note();
  private readonly hints = h("input", { type: "checkbox" });
  private readonly linked: HTMLElement;
  private readonly ofPart: HTMLElement;
  private readonly address = h("div");
  private readonly actions = h("fieldset", { class: "stack" });

  constructor(whenReady: WhenReady) {
    const action = (label: string, act: () => unknown) =>
      button({ class: "plain" }, whenReady(act), label);
    const save = (extension: string, url: string) =>
      download(url, `picklock-${draft.game}.${extension}`);
    const copyable = (label: string, box: HTMLInputElement, copy: string) =>
      row(
        field(label, box),
        action(copy, () => this.copy(box)),
      );
    this.which.oninput = () => change({ shared: this.which.value });
    this.hints.onchange = () => change(choiceOfHints(this.hints.checked));
    this.ofPart = copyable(say("make-part-link"), this.partLink, say("make-copy-part-link"));
    this.linked = h(
      "div",
      { class: "stack", hidden: true },
      copyable(say("make-link"), this.link, say("make-copy-link")),
      this.warning,
      this.ofPart,
      this.qr,
      h("label", { class: "tick" }, this.hints, say("make-hints")),
      tick(say("make-qr-on-sheets"), slot("qr")),
    );
    fill(
      this.actions,
      this.whichField,
      this.linked,
      h(
        "div",
        { class: "row ways" },
        action(say("make-copy-text"), () => this.copy(this.text)),
        action("PNG", async () => save("png", URL.createObjectURL(await pngOf(this.picture)))),
        action("SVG", () => save("svg", svgUrl(this.picture))),
        this.tryIt,
      ),
      this.said,
      tucked(say("make-as-text"), field(say("make-for-chat"), this.text)),
    );
    this.element = tucked(say("make-send"), this.actions, this.address);
  }

  show(view: HandoutView, order: Order): void {
    const { link, partLink, qr } = view;
    this.hints.checked = view.allowsHints;
    this.picture = view.picture;
    this.link.value = link ?? "";
    this.partLink.value = partLink ?? "";
    this.ofPart.hidden = !partLink;
    this.text.value = view.text;
    set(this.qr, { hidden: !qr, src: qr && svgUrl(qr) });
    set(this.tryIt, { href: SITE_ROOT + view.address });
    fill(this.warning, view.linkWarning);
    fill(this.said);
    const names = namesOf(order);
    if (`${[...this.which.options].map(({ text }) => text)}` !== `${names}`)
      fill(this.which, ...names.map((name, at) => h("option", { value: at + 1 }, name)));
    this.which.selectedIndex = sharedIndex(names.length);
    this.whichField.hidden = names.length === 1;
  }

  enable(isReady: boolean): void {
    this.actions.disabled = !isReady;
    if (!isReady) {
      this.link.value = this.partLink.value = this.text.value = "";
      this.qr.hidden = true;
      set(this.tryIt, { href: null });
    }
  }

  showRoot(root: string | null): void {
    if (root === this.root) return;
    this.root = root;
    const form = addressForm(addresses, root, redraw, say("make-no-address"));
    this.linked.hidden = !root;
    fill(this.address, root ? tucked(say("make-address"), form) : form);
  }

  private async copy(box: HTMLInputElement | HTMLTextAreaElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(box.value);
      fill(this.said, say("make-copied"));
    } catch {
      // There is no clipboard without HTTPS.
      box.closest("details")?.setAttribute("open", "");
      box.select();
      fill(this.said, say("make-selected"));
    }
  }
}

/** The puzzle to send, in a set of `count`. */
export function sharedIndex(count: number): number {
  return Math.min(Number(draft.shared), count) - 1;
}
