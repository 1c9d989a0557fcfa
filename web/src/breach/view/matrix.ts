import type { BoardView } from "../../../generated/types";
import { giveFocus } from "../../shared/ui/attention";
import { byId, fill, h, replay, set } from "../../shared/ui/dom";
import { isSame, type Place } from "../../shared/ui/place";
import { rove } from "../../shared/ui/roving";
import { pick } from "../actions";
import { withLate } from "../load-late";
import { planWith } from "../plan";
import { state, update } from "../state";

function isLive({ line, lineIsRow, canGoOn }: BoardView, place: Place): boolean {
  return canGoOn && place[lineIsRow ? 0 : 1] === line;
}

function isOpen({ open }: BoardView, place: Place): boolean {
  return open.some((cell) => isSame(cell, place));
}

/** The cell that would be picked, if the one that is pointed at can be. */
export function aimedAt(board: BoardView, pointed: Place | undefined): Place | undefined {
  return pointed && isOpen(board, pointed) ? pointed : undefined;
}

function press(place: Place): void {
  const { rewriting, isPlanning } = state;
  if (rewriting) withLate((late) => late.rewrite(place, rewriting));
  else if (rewriting === undefined) pick(place, isPlanning ? planWith(place) : undefined);
}

function point(pointed: Place | undefined): void {
  if (pointed ? !isSame(state.pointed, pointed) : state.pointed) update({ pointed });
}

function suppress(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

/** Focus is moved for everyone, but it shows and previews only for those who use the keys. */
let usesKeys = false;
function noteInput({ type }: Event): void {
  usesKeys = type === "keydown";
}
for (const type of ["keydown", "pointerdown"]) addEventListener(type, noteInput, true);

/** The grid of codes, and the mouse, finger and keys on it. */
export class Matrix {
  private readonly element = byId("matrix");
  private readonly cells: HTMLElement[][];

  constructor(board: BoardView) {
    // A box for each character, so that a screen reader spells the code out.
    const cell = (code: string) =>
      h("div", {}, ...[...code].map((character) => h("span", {}, character)));
    this.cells = board.grid.map((codes) => codes.map(cell));
    fill(this.element, ...this.cells.map((line) => h("div", { role: "row" }, ...line)));
    this.element.classList.remove("nudge");
    byId("game").style.setProperty("--rows", `${board.grid.length}`);
    byId("game").style.setProperty("--columns", `${board.grid[0]?.length}`);
    rove(this.cells, (row, column) => press([row, column]));
    this.listen();
  }

  private cell([row, column]: Place): HTMLElement | undefined {
    return this.cells[row]?.[column];
  }

  nudge(): void {
    replay(this.element, "nudge");
  }

  focus(place: Place): void {
    giveFocus(this.cell(place), { preventScroll: true, focusVisible: usesKeys });
  }

  private listen(): void {
    const { element } = this;
    let pressed: Place | undefined;
    element.onpointerdown = (event) => {
      pressed = this.placeOf(event.target);
      point(pressed);
    };
    element.onpointermove = (event) => {
      const place = this.placeOf(document.elementFromPoint(event.clientX, event.clientY));
      // A finger that slides off its cell cancels the pick.
      point(event.pointerType !== "touch" || (place && isSame(pressed, place)) ? place : undefined);
    };
    element.onpointerup = (event) => {
      if (event.pointerType !== "touch") return;
      const place = state.pointed;
      point(undefined);
      if (place) press(place);
    };
    element.onpointerleave = element.onpointercancel = () => point(undefined);
    element.oncontextmenu = suppress;
    // A mouse, a pen, or a screen reader's own way of pressing.
    element.onclick = (event) => {
      const place = this.placeOf(event.target);
      if (place) press(place);
    };
    for (const cell of this.cells.flat()) {
      // No click after a touch: it would pick again, or land on what the press has brought up. On
      // the cell itself, since the event goes no further if the press has replaced the grid.
      cell.addEventListener("touchend", suppress);
      cell.addEventListener("focus", () => usesKeys && point(this.placeOf(cell)));
      cell.addEventListener(
        "blur",
        () => isSame(state.pointed, this.placeOf(cell) ?? [-1, -1]) && point(undefined),
      );
    }
  }

  private placeOf(target: EventTarget | null): Place | undefined {
    const row = this.cells.findIndex((line) => line.includes(target as HTMLElement));
    return row < 0 ? undefined : [row, this.cells[row]?.indexOf(target as HTMLElement) ?? 0];
  }

  /** It lights every free cell that holds the `sought` code, and rings the `hinted` one. */
  show(
    board: BoardView,
    aimed: Place | undefined,
    sought: string | undefined,
    hinted: Place | null,
    rewritten: Place | null | undefined,
  ): void {
    const { grid, path, lineIsRow } = board;
    const isRewriting = !!state.rewriting;
    const across = lineIsRow ? 1 : 0;
    set(this.element, { "data-line": lineIsRow ? "row" : "column" });
    for (const [row, cells] of this.cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const place: Place = [row, column];
        const code = grid[row]?.[column] ?? "";
        const turn = path.findIndex((picked) => isSame(picked, place));
        const isPlanned = turn >= path.length - board.planned;
        const look = [
          "cell",
          isLive(board, place) && "live",
          turn >= 0 && (isPlanned ? "planned" : "used"),
          isSame(rewritten, place) && "rewritten",
          isSame(aimed, place) && "aimed",
          aimed?.[across] === place[across] && "ahead",
          code === sought && turn < 0 && "sought",
          isRewriting && "open",
          isSame(hinted, place) && "hinted",
        ];
        const className = look.filter(Boolean).join(" ");
        if (cell.className === className) continue;
        set(cell, {
          class: className,
          "aria-disabled": !isRewriting && !isPlanned && !isOpen(board, place) && "true",
          "aria-description": turn >= 0 && `${isPlanned ? "planned " : ""}pick ${turn + 1}`,
        });
      }
    }
  }
}
