import type { LockScreen, LockView, Note } from "../../../generated/types";
import { symbolsOn, tile } from "../../shared/reasoning/clue";
import { h, range, set } from "../../shared/ui/dom";
import { rove } from "../../shared/ui/roving";
import { say } from "../../shared/words/say";

/** What is said of the picked symbol. */
export interface Claim {
  isThere: boolean;
  /** `null` for the code as a whole. */
  wheel: number | null;
}

interface RackEvents {
  pick(symbol: number): void;
  claim(claim: Claim): void;
}

/** The keys for Out and In. */
const SHORTCUTS = ["-", "+"];
const MAX_COLUMNS = 13;

function fillings({ isThere, wheel }: Claim) {
  const kind = wheel !== null ? "at" : isThere ? "in" : "out";
  return { kind, wheel: (wheel ?? 0) + 1 };
}

/** A pin is set in two taps: a symbol, and then what has been proved of it. */
export class Rack {
  readonly element: HTMLElement;
  readonly symbols: HTMLElement[];
  private readonly claims: Claim[];
  private readonly levers: HTMLElement[];
  /** For each claim, whether it can be made of the picked symbol. */
  private offered: boolean[] = [];

  constructor(
    private readonly lock: LockView,
    private readonly events: RackEvents,
  ) {
    const { alphabet, wheels } = lock;
    this.symbols = alphabet.map(tile);
    this.claims = [
      { isThere: false, wheel: null },
      { isThere: true, wheel: null },
      ...range(wheels).map((wheel) => ({ isThere: true, wheel })),
    ];
    this.levers = this.claims.map((it) => h("div", {}, say("pins-lever", fillings(it))));
    for (const [symbol, cell] of this.symbols.entries()) cell.onclick = () => events.pick(symbol);
    for (const [index, cell] of this.levers.entries()) cell.onclick = () => this.press(index);
    rove([this.symbols, this.levers], (row, column) => {
      if (row > 0) return this.press(column);
      events.pick(column);
      this.levers[this.offered.indexOf(true)]?.focus();
    });
    this.element = h(
      "div",
      { id: "rack", role: "grid", "aria-label": say("pins-rack") },
      h("div", { role: "row", class: "symbols" }, ...this.symbols),
      h("div", { role: "row", class: "levers" }, ...this.levers),
    );
    const lines = Math.ceil(alphabet.length / MAX_COLUMNS);
    this.element.style.setProperty("--columns", `${Math.ceil(alphabet.length / lines)}`);
  }

  draw({ notes, ending }: LockScreen, picked: number | undefined): void {
    this.element.hidden = !!ending;
    for (const [symbol, cell] of this.symbols.entries()) {
      const [overall, ...onWheels] = notes.map((row) => row[symbol]);
      const isPlaced = onWheels.some((note) => note?.isPinned && note.mark === "in");
      const mark = overall?.isPinned ? overall.mark : "blank";
      set(cell, {
        "data-mark": mark,
        "data-here": isPlaced && "in",
        "data-pinned": mark !== "blank" && "mark here",
        "aria-selected": `${symbol === picked}`,
        "aria-label": say("pins-symbol", { symbol: this.name(symbol), mark }),
      });
    }
    this.offered = this.claims.map((it) => picked !== undefined && this.isOpen(notes, it, picked));
    for (const [index, claim] of this.claims.entries()) {
      const [lever, isOffered] = [this.levers[index], this.offered[index]];
      const label = isOffered && say("pins-set", { ...fillings(claim), symbol: this.name(picked) });
      if (lever) set(lever, { "aria-disabled": !isOffered && "true", "aria-label": label });
    }
  }

  pressShortcut(key: string): void {
    this.press(SHORTCUTS.indexOf(key));
  }

  private press(index: number): void {
    const claim = this.claims[index];
    if (claim && this.offered[index]) this.events.claim(claim);
  }

  private name(symbol: number | undefined): string {
    return this.lock.alphabet[symbol ?? -1] ?? "";
  }

  private isOpen(notes: Note[][], { wheel }: Claim, symbol: number): boolean {
    if (wheel === null) return !notes[0]?.[symbol]?.isPinned;
    return !notes[wheel + 1]?.[symbol]?.isPinned && symbolsOn(this.lock, wheel).includes(symbol);
  }
}
