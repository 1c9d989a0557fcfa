// The preview, which is the very drawing that gets printed.

import type { HandoutView } from "../../generated/types";
import { button, byId, fill, h, set } from "../shared/ui/dom";
import { counted } from "../shared/ui/text";
import { draft } from "./draft";
import { row, select, watch } from "./fields";
import { notePrinted, type PrintedSet } from "./printed";
import { connectPrinter, type PrintJob, printJob } from "./printer";
import type { WhenReady } from "./send";

const FEW = 4;
/** For the browser's own Print, which cannot wait. */
const NOT_READY = "<p>The sheets are not ready. Go back to the form, and print again.</p>";

/** Sheets and their key only ever change together. */
type Laid = Pick<PrintedSet, "game" | "order"> & { view: HandoutView };

export class PaperPanel {
  private laid: Laid | undefined;
  private isReady = false;
  /** Whether the form has changed since the pages were laid out. */
  private isStale = false;
  private shown = 0;
  private readonly preview = h("div", { id: "preview", role: "img" });
  private readonly place = h("span", { "aria-live": "polite" });
  private readonly notes = h("p", { class: "note" });
  private readonly printKey: HTMLButtonElement;
  private readonly print: HTMLButtonElement;

  constructor(whenReady: WhenReady) {
    const printNow = whenReady(() => {
      this.countPages();
      printJob();
    });
    const ask = (): void => {
      fill(this.print, "Preparing…");
      printNow();
    };
    this.print = button({ class: "strong" }, ask, "Print");
    const keyAlone = whenReady(() => printJob(this.job("key")));
    this.printKey = button({ class: "plain" }, keyAlone, "Key alone");
    const layout = select("On a page", "layout", [
      ["1", "1 puzzle"],
      ["2", "2 puzzles"],
      ["4", "4 puzzles"],
      ["cards", "Clue cards"],
    ]);
    watch(() =>
      set(layout.querySelector("[value=cards]") ?? layout, { disabled: draft.game === "breach" }),
    );
    const turn = (label: string, sign: string, step: number) =>
      button(
        { class: "plain", "aria-label": label, "data-repeats": true },
        () => this.turnTo(this.shown + step),
        sign,
      );
    fill(
      byId("paper"),
      row(
        layout,
        select("Paper", "paper", [
          ["a4", "A4"],
          ["letter", "Letter"],
        ]),
        select("Key", "key", [
          ["hints", "Hints"],
          ["worked", "Worked"],
          ["answers", "Answers"],
          ["none", "None"],
        ]),
        this.print,
      ),
      this.notes,
      this.preview,
      h(
        "div",
        { class: "pager" },
        turn("Previous page", "‹", -1),
        this.place,
        turn("Next page", "›", 1),
        this.printKey,
      ),
    );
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

  /** Of the key's hints or steps. A small set is over before it could be read. */
  tellProgress(done: number, count: number): void {
    if (count > FEW) fill(this.notes, `Working out the key: ${done + 1} of ${count}…`);
  }

  enable(isReady: boolean): void {
    this.isReady = isReady;
    this.print.disabled = !isReady;
    this.printKey.disabled = !isReady || !this.laid?.view.key.length;
    this.preview.classList.toggle("unready", !isReady);
    this.countPages();
  }

  private countPages(): void {
    fill(this.print, this.isReady ? `Print ${counted(this.pages.length, "page")}` : "Print");
  }

  private turnTo(page: number): void {
    const count = this.pages.length;
    if (!count) return;
    this.shown = (page + count) % count;
    // The engine's own markup, in which it has escaped every word of the host's.
    this.preview.innerHTML = this.pages[this.shown] ?? "";
    const isKey = this.shown >= (this.laid?.view.pages.length ?? 0);
    const place = `Page ${this.shown + 1} of ${count}${isKey ? ": the key" : ""}`;
    set(this.preview, { "aria-label": `Preview. ${place}` });
    fill(this.place, place);
  }
}
