import type { BoardView } from "../../generated/BoardView";
import { byId, fill, h, range, set } from "../shared/dom";
import { spokenBuffer, spokenDaemon } from "./speech";

interface Lane {
  element: HTMLElement;
  label: HTMLElement;
  track: HTMLElement;
  codes: HTMLElement[];
}

function lane(kind: string, texts: string[]): Lane {
  const label = h("span", { class: "lane-label" });
  const codes = texts.map((text) => h("span", {}, text));
  const track = h("span", { class: "lane-codes" }, ...codes);
  const element = h("div", { class: `lane ${kind}`, role: "img" }, label, track);
  return { element, label, track, codes };
}

/** The buffer and the daemons. */
export class Tray {
  private readonly buffer: Lane;
  private readonly daemons: Lane[];
  private filled = 0;
  /** The code that was tapped, which stays lit without hovering. */
  private pinned: string | undefined;

  constructor(
    board: BoardView,
    private readonly names: string[],
    private readonly onSeek: (code: string | undefined) => void,
  ) {
    this.buffer = lane(
      "buffer",
      range(board.buffer).map(() => ""),
    );
    this.daemons = board.daemons.map(({ codes }) => lane("daemon", codes));
    for (const [index, { label }] of this.daemons.entries())
      if (names[index]) label.after(h("span", { class: "lane-name" }, names[index]));
    fill(this.buffer.label, "Buffer");
    fill(byId("tray"), this.buffer.element, ...this.daemons.map(({ element }) => element));
    const longest = Math.max(board.buffer, ...board.daemons.map(({ codes }) => codes.length));
    byId("tray").style.setProperty("--slots", `${longest}`);
    for (const element of this.daemons.flatMap(({ codes }) => codes)) {
      const code = element.textContent ?? "";
      element.onpointerenter = ({ pointerType }) => pointerType !== "touch" && this.seek(code);
      element.onpointerleave = () => this.seek(this.pinned);
      element.onclick = () => {
        this.pinned = this.pinned === code ? undefined : code;
        this.seek(this.pinned);
      };
    }
  }

  slot(index: number): HTMLElement | undefined {
    return this.buffer.codes[index];
  }

  show(board: BoardView): void {
    const { path, grid, outcome } = board;
    this.filled = path.length;
    set(this.buffer.element, { "aria-label": spokenBuffer(board) });
    for (const [index, slot] of this.buffer.codes.entries()) {
      const place = path[index];
      fill(slot, place && grid[place[0]]?.[place[1]]);
      set(slot, { class: place ? "filled" : index === path.length && !outcome && "next" });
    }
    for (const [index, daemon] of board.daemons.entries()) {
      const { element, label, track, codes } = this.daemons[index] as Lane;
      const isPending = daemon.state === "pending";
      const spoken = `${spokenDaemon(daemon, index)} ${this.names[index] ?? ""}`.trim();
      set(element, { "data-state": daemon.state, "aria-label": spoken });
      fill(label, isPending ? `${daemon.matched}/${codes.length}` : daemon.state);
      // A failed daemon stays where it was.
      if (daemon.slot !== null) track.style.translate = `${(100 * daemon.slot) / codes.length}%`;
      for (const [place, code] of codes.entries()) {
        code.classList.toggle("matched", place < daemon.matched);
        code.classList.toggle("wanted", isPending && !outcome && place === daemon.matched);
      }
    }
  }

  /** Shows in the next slot the code that is about to be picked. */
  preview(code: string | undefined): void {
    const slot = this.slot(this.filled);
    if (slot) fill(slot, code);
  }

  private seek(code: string | undefined): void {
    for (const element of this.daemons.flatMap(({ codes }) => codes)) {
      element.classList.toggle("sought", element.textContent === code);
    }
    this.onSeek(code);
  }
}
