// The preview, which is the very drawing that gets printed.

import type { HandoutView } from "../../generated/types";
import { button, byId, fill, h, set } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import { draft } from "./draft";
import { input, row, select, slot, tick, tucked, watch } from "./fields";
import { notePrinted, type PrintedSet } from "./printed";
import { connectPrinter, type PrintJob, printJob } from "./printer";
import type { WhenReady } from "./send";

const FEW = 4;
/** What the browser's own Print gets while the pages are not ready, since it cannot wait. */
const NOT_READY = h("p", {}, say("make-not-ready")).outerHTML;

/** Sheets and their key only ever change together. */
type Laid = Pick<PrintedSet, "game" | "order"> & { view: HandoutView };

export function paperFold(): HTMLElement {
  const layout = select(say("make-layout"), slot("layout"), [
    ...[1, 2, 4].map((count) => [`${count}`, say("make-layout-puzzles", { count })]),
    ["cards", say("make-layout-cards")],
  ]);
  watch(() =>
    set(layout.querySelector("[value=cards]") ?? layout, { disabled: draft.game === "breach" }),
  );
  return tucked(
    say("make-paper-fold"),
    input(say("make-title"), slot("title"), { placeholder: say("make-optional") }),
    row(
      select(say("make-theme"), slot("theme"), [
        ["plain", say("make-theme-plain")],
        ["chest", say("make-theme-chest")],
        ["tomb", say("make-theme-tomb")],
        ["lighthouse", say("make-theme-lighthouse")],
        ["vault", say("make-theme-vault")],
      ]),
      select(say("make-language"), slot("language"), BUILT.languages),
    ),
    row(
      select(say("make-paper"), slot("paper"), [
        ["a4", "A4"],
        ["letter", say("make-paper-letter")],
      ]),
      layout,
      select(say("make-key"), slot("key"), [
        ["hints", say("make-key-hints")],
        ["worked", say("make-key-worked")],
        ["answers", say("make-key-answers")],
        ["none", say("make-key-none")],
      ]),
    ),
    tick(say("make-example"), slot("example")),
  );
}

export class PaperPanel {
  private laid: Laid | undefined;
  private isReady = false;
  /** Whether the form has changed since the pages were laid out. */
  private isStale = false;
  private shown = 0;
  private readonly preview = h("div", { id: "preview" });
  private readonly place = h("span", { "aria-live": "polite" });
  private readonly notes = h("p", { class: "note" });
  private readonly printKey: HTMLButtonElement;
  readonly print: HTMLButtonElement;

  constructor(whenReady: WhenReady) {
    const printNow = whenReady(() => {
      this.countPages();
      printJob();
    });
    const ask = (): void => {
      fill(this.print, say("make-preparing"));
      printNow();
    };
    this.print = button({ class: "strong", id: "go" }, ask, say("make-print"));
    const keyAlone = whenReady(() => printJob(this.job("key")));
    this.printKey = button({ class: "plain" }, keyAlone, say("make-key-alone"));
    const turn = (label: string, sign: string, step: number) =>
      button(
        { class: "plain", "aria-label": label, "data-repeats": true },
        () => this.turnTo(this.shown + step),
        sign,
      );
    const previous = turn(say("make-previous-page"), "‹", -1);
    const next = turn(say("make-next-page"), "›", 1);
    const pager = h("div", { class: "pager" }, previous, this.place, next, this.printKey);
    fill(byId("paper"), this.notes, this.preview, pager);
    connectPrinter(() => this.job("all"));
  }

  private get pages(): string[] {
    return this.laid ? [...this.laid.view.pages, ...this.laid.view.key] : [];
  }

  private job(part: "all" | "key"): PrintJob {
    if (!this.laid || !this.isReady || this.isStale) return { pages: [NOT_READY], style: "" };
    const { game, order, view } = this.laid;
    notePrinted({ mark: view.mark, game, order }, part === "key");
    return { pages: part === "key" ? view.key : this.pages, style: view.style };
  }

  markStale(): void {
    this.isStale = true;
  }

  show(laid: Laid): void {
    [this.laid, this.isStale] = [laid, false];
    fill(this.notes, laid.view.notes.join(" "));
    this.turnTo(Math.min(this.shown, this.pages.length - 1));
  }

  /** Shows how far the key has got. A small set finishes too soon for that to be read. */
  tellProgress(done: number, count: number): void {
    if (count > FEW) fill(this.notes, say("make-key-progress", { number: done + 1, count }));
  }

  enable(isReady: boolean): void {
    this.isReady = isReady;
    this.print.disabled = !isReady;
    this.printKey.disabled = !isReady || !this.laid?.view.key.length;
    this.preview.classList.toggle("unready", !isReady);
    this.countPages();
  }

  private countPages(): void {
    const count = this.pages.length;
    fill(this.print, this.isReady ? say("make-print-pages", { count }) : say("make-print"));
  }

  private turnTo(page: number): void {
    const count = this.pages.length;
    if (!count) return;
    this.shown = (page + count) % count;
    // The engine's own markup, in which it has escaped every word of the host's.
    this.preview.innerHTML = this.pages[this.shown] ?? "";
    const isKey = this.shown >= (this.laid?.view.pages.length ?? 0);
    const numbers = { number: this.shown + 1, count };
    const place = isKey ? say("make-page-of-key", numbers) : say("make-page", numbers);
    set(this.preview, { role: "img", "aria-label": say("make-preview", { page: place }) });
    fill(this.place, place);
  }
}
