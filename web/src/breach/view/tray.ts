import type { BoardView } from "../../../generated/types";
import { byId, fill, h, range, set } from "../../shared/ui/dom";
import { spokenBuffer, spokenDaemon } from "../speech";
import { type Place, state, update } from "../state";

interface Lane {
  element: HTMLElement;
  label: HTMLElement;
  track: HTMLElement;
  codes: HTMLElement[];
}

function lane(kind: string, codes: HTMLElement[], name = ""): Lane {
  const label = h("span", { class: "lane-label" });
  const track = h("span", { class: "lane-codes" }, ...codes);
  const named = name && h("span", { class: "lane-name" }, name);
  const element = h("div", { class: `lane ${kind}`, role: "img" }, label, named, track);
  return { element, label, track, codes };
}

/** One of a daemon's codes, which lights the cells that hold it. */
function soughtCode(code: string): HTMLElement {
  const element = h("span", {}, code);
  element.onpointerenter = ({ pointerType }) =>
    pointerType !== "touch" && update({ hovered: code });
  element.onpointerleave = () => update({ hovered: undefined });
  element.onclick = () => update({ pinned: state.pinned === code ? undefined : code });
  return element;
}

/** The buffer and the daemons. */
export class Tray {
  private readonly buffer: Lane;
  private readonly daemons: Lane[];

  constructor(board: BoardView) {
    const slots = range(board.buffer).map(() => h("span"));
    this.buffer = lane("buffer", slots);
    this.daemons = board.daemons.map(({ codes, name }) =>
      lane("daemon", codes.map(soughtCode), name),
    );
    fill(this.buffer.label, "Buffer");
    fill(byId("tray"), this.buffer.element, ...this.daemons.map(({ element }) => element));
    const longest = Math.max(board.buffer, ...board.daemons.map(({ codes }) => codes.length));
    byId("tray").style.setProperty("--slots", `${longest}`);
  }

  slot(index: number): HTMLElement | undefined {
    return this.buffer.codes[index];
  }

  /** The next slot shows the code of the cell that is `aimed` at. */
  show(board: BoardView, aimed: Place | undefined, sought: string | undefined): void {
    const { path, grid, outcome } = board;
    set(this.buffer.element, { "aria-label": spokenBuffer(board) });
    for (const [index, slot] of this.buffer.codes.entries()) {
      const isNext = index === path.length && !outcome;
      const place = isNext ? aimed : path[index];
      fill(slot, place && grid[place[0]]?.[place[1]]);
      set(slot, { class: isNext ? "next" : place && "filled" });
    }
    for (const [index, daemon] of board.daemons.entries()) {
      const { element, label, track, codes } = this.daemons[index] as Lane;
      const isPending = daemon.state === "pending";
      const spoken = `${spokenDaemon(daemon, index)} ${daemon.name}`.trim();
      set(element, { "data-state": daemon.state, "aria-label": spoken });
      fill(label, isPending ? `${daemon.matched}/${codes.length}` : daemon.state);
      // A failed daemon stays where it was.
      if (daemon.slot !== null) track.style.translate = `${(100 * daemon.slot) / codes.length}%`;
      for (const [place, code] of codes.entries()) {
        code.classList.toggle("matched", place < daemon.matched);
        code.classList.toggle("wanted", isPending && !outcome && place === daemon.matched);
        code.classList.toggle("sought", daemon.codes[place] === sought);
      }
    }
  }
}
