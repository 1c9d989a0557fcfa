// The preview, which is the very drawing that gets printed.

import type { HandoutView } from "../../generated/HandoutView";
import { button, byId, fill, h, set } from "../shared/dom";
import { draft } from "./draft";
import { row, select, watch } from "./fields";
import type { WhenReady } from "./send";

const FEW = 4;

export class PaperPanel {
  private pages: string[] = [];
  /** Those before the key. */
  private forPlayers = 0;
  private shown = 0;
  private readonly preview = h("div", { id: "preview", role: "img" });
  private readonly place = h("span", { "aria-live": "polite" });
  private readonly notes = h("p", { class: "note" });
  private readonly style = new CSSStyleSheet();
  private readonly print: HTMLButtonElement;

  constructor(whenReady: WhenReady) {
    const printNow = whenReady(() => {
      this.countPages();
      print();
    });
    const ask = (): void => {
      fill(this.print, "Preparing…");
      printNow();
    };
    this.print = button({ class: "strong" }, ask, "Print");
    const layout = select("On a page", "layout", [
      ["1", "1 puzzle"],
      ["2", "2 puzzles"],
      ["4", "4 puzzles"],
      ["cards", "Clue cards"],
    ]);
    watch(() =>
      set(layout.querySelector("[value=cards]") ?? layout, { disabled: draft.game !== "lock" }),
    );
    const turn = (label: string, sign: string, step: number) =>
      button({ class: "plain", "aria-label": label }, () => this.turnTo(this.shown + step), sign);
    fill(
      byId("paper"),
      row(
        layout,
        select("Paper", "paper", [
          ["a4", "A4"],
          ["letter", "Letter"],
        ]),
        select("Key", "key", [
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
      ),
    );
    document.adoptedStyleSheets = [this.style];
    // Dozens of pages are too many to lay out at every keystroke.
    addEventListener("beforeprint", () => {
      const pages = this.print.disabled ? [] : this.pages;
      byId("print").innerHTML = pages.map((page) => `<div class="page">${page}</div>`).join("");
    });
  }

  /** `key` is absent while it is being worked out. */
  show({ pages, style, notes }: HandoutView, key?: string[]): void {
    this.pages = [...pages, ...(key ?? [])];
    this.forPlayers = pages.length;
    this.style.replaceSync(style);
    fill(this.notes, notes.join(" "));
    const count = this.pages.length;
    if (key || this.shown < count) this.turnTo(Math.min(this.shown, count - 1));
  }

  /** Of the key's worked solutions. A small set is over before it could be read. */
  tellProgress(done: number, count: number): void {
    if (count > FEW) fill(this.notes, `Working out the key: ${done + 1} of ${count}…`);
  }

  enable(isReady: boolean): void {
    this.print.disabled = !isReady;
    this.preview.classList.toggle("unready", !isReady);
    this.countPages();
  }

  private countPages(): void {
    const count = this.print.disabled ? 0 : this.pages.length;
    fill(this.print, count ? `Print ${count} page${count > 1 ? "s" : ""}` : "Print");
  }

  private turnTo(page: number): void {
    const count = this.pages.length;
    if (!count) return;
    this.shown = (page + count) % count;
    // The engine's own markup, in which it has escaped every word of the host's.
    this.preview.innerHTML = this.pages[this.shown] ?? "";
    const place = `Page ${this.shown + 1} of ${count}${this.shown < this.forPlayers ? "" : ": the key"}`;
    set(this.preview, { "aria-label": `Preview. ${place}` });
    fill(this.place, place);
  }
}
