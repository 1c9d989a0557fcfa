import type { BoardView, OfferView } from "../../../generated/types";
import { byId, fill, h, range, set } from "../../shared/ui/dom";
import type { Place } from "../../shared/ui/place";
import { say } from "../../shared/words/say";
import { spokenBuffer, spokenDaemon } from "../speech";
import { state, update } from "../state";

const IF_RUN = { pending: "", uploaded: "loads", failed: "fails" };

interface Lane {
  element: HTMLElement;
  label: HTMLElement;
  track: HTMLElement;
  codes: HTMLElement[];
}

function lane(kind: string, codes: HTMLElement[], name = ""): Lane {
  const label = h("span", { class: "lane-label" });
  const track = h("span", { class: "lane-codes", translate: "no" }, ...codes);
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

  /** In a heist each daemon has one of the `offers`. */
  constructor(
    board: BoardView,
    private readonly offers: OfferView[] = [],
  ) {
    const slots = range(board.buffer).map(() => h("span"));
    this.buffer = lane("buffer", slots);
    this.daemons = board.daemons.map(({ codes, name }, index) => {
      const offer = offers[index];
      const kind = offer ? `daemon of-${offer.kind}` : "daemon";
      return lane(kind, codes.map(soughtCode), name);
    });
    byId("tray").classList.toggle("of-heist", offers.length > 0);
    fill(this.buffer.label, "Buffer");
    fill(byId("tray"), this.buffer.element, ...this.daemons.map(({ element }) => element));
    const longest = Math.max(board.buffer, ...board.daemons.map(({ codes }) => codes.length));
    byId("tray").style.setProperty("--slots", `${longest}`);
  }

  /** The next slot shows the code of the cell that is `aimed` at. */
  show(board: BoardView, aimed: Place | undefined, sought: string | undefined): void {
    const { path, planned, grid, canGoOn } = board;
    set(this.buffer.element, { "aria-label": spokenBuffer(board) });
    for (const [index, slot] of this.buffer.codes.entries()) {
      const isNext = index === path.length && canGoOn;
      const kind = index < path.length - planned ? "filled" : "planned";
      const place = isNext ? aimed : path[index];
      fill(slot, place && grid[place[0]]?.[place[1]]);
      set(slot, { class: isNext ? "next" : place && kind });
    }
    for (const [index, daemon] of board.daemons.entries()) {
      const { element, label, track, codes } = this.daemons[index] as Lane;
      const isPending = daemon.state === "pending";
      const offer = this.offers[index];
      const name = offer?.prize ?? daemon.name;
      const spoken = `${spokenDaemon(daemon, index)} ${name}`.trim();
      set(element, { "data-state": daemon.state, "aria-label": spoken });
      const fate = planned ? IF_RUN[daemon.state] : daemon.state;
      const count = offer?.isGuarded
        ? say("heist-needs-tool")
        : `${daemon.matched}/${codes.length}`;
      fill(label, offer && h("b", {}, offer.prize), isPending ? count : fate);
      // A failed daemon stays where it was.
      if (daemon.slot !== null) track.style.translate = `${(100 * daemon.slot) / codes.length}%`;
      for (const [place, code] of codes.entries()) {
        code.classList.toggle("matched", place < daemon.matched);
        code.classList.toggle("wanted", isPending && canGoOn && place === daemon.matched);
        code.classList.toggle("sought", daemon.codes[place] === sought);
      }
    }
  }
}
