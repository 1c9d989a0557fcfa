import type { BoardView } from "../../generated/BoardView";
import { byId, fill, h, replay, set } from "../shared/dom";
import { rove } from "../shared/roving";
import type { Place } from "./arcade";

export interface MatrixEvents {
  pick(place: Place): void;
  /** The cell that would be picked, or `undefined` when there is none. */
  aim(place: Place | undefined): void;
}

const same = (a: Place | undefined, b: Place): boolean => a?.[0] === b[0] && a[1] === b[1];

function suppress(event: Event): void {
  if (event.cancelable) event.preventDefault();
}

/** Focus is moved for everyone, but it shows and previews only for those who use the keys. */
let usesKeys = false;
addEventListener(
  "keydown",
  () => {
    usesKeys = true;
  },
  true,
);
addEventListener(
  "pointerdown",
  () => {
    usesKeys = false;
  },
  true,
);

/** The grid of codes, and the mouse, finger and keys on it. */
export class Matrix {
  private readonly element = byId("matrix");
  private readonly cells: HTMLElement[][];
  private pointed: Place | undefined;
  private hinted: Place | undefined;
  private sought: string | undefined;

  constructor(
    private board: BoardView,
    private readonly events: MatrixEvents,
  ) {
    // A box for each character, so that a screen reader spells the code out.
    const cell = (code: string) =>
      h("div", {}, ...[...code].map((character) => h("span", {}, character)));
    this.cells = board.grid.map((codes) => codes.map(cell));
    fill(this.element, ...this.cells.map((line) => h("div", { role: "row" }, ...line)));
    this.element.classList.remove("nudge");
    byId("frame").style.setProperty("--rows", `${board.grid.length}`);
    byId("frame").style.setProperty("--columns", `${board.grid[0]?.length}`);
    rove(this.cells, (row, column) => events.pick([row, column]));
    this.listen();
  }

  cell([row, column]: Place): HTMLElement | undefined {
    return this.cells[row]?.[column];
  }

  show(board: BoardView, hinted?: Place): void {
    this.board = board;
    this.hinted = hinted;
    this.draw();
  }

  /** Lights every free cell that holds `code`. */
  seek(code: string | undefined): void {
    this.sought = code;
    this.draw();
  }

  nudge(): void {
    replay(this.element, "nudge");
  }

  focus(place: Place = this.board.path.at(-1) ?? [0, 0]): void {
    this.cell(place)?.focus({ preventScroll: true, focusVisible: usesKeys });
  }

  private listen(): void {
    const { element } = this;
    const point = (place: Place | undefined): void => {
      if (place ? same(this.pointed, place) : !this.pointed) return;
      this.pointed = place;
      this.draw();
    };
    let pressed: Place | undefined;
    element.onpointerdown = (event) => {
      pressed = this.placeOf(event.target);
      point(pressed);
    };
    element.onpointermove = (event) => {
      const place = this.placeOf(document.elementFromPoint(event.clientX, event.clientY));
      // A finger that slides off its cell cancels the pick.
      point(event.pointerType !== "touch" || (place && same(pressed, place)) ? place : undefined);
    };
    element.onpointerup = (event) => {
      if (event.pointerType !== "touch") return;
      const place = this.pointed;
      point(undefined);
      if (place) this.events.pick(place);
    };
    element.onpointerleave = element.onpointercancel = () => point(undefined);
    // No click after a touch: it would pick again, or land on a button that the pick has brought up.
    element.addEventListener("touchend", suppress);
    element.oncontextmenu = suppress;
    // A mouse, a pen, or a screen reader's own way of pressing.
    element.onclick = (event) => {
      const place = this.placeOf(event.target);
      if (place) this.events.pick(place);
    };
    for (const cell of this.cells.flat()) {
      cell.addEventListener("focus", () => usesKeys && point(this.placeOf(cell)));
      cell.addEventListener(
        "blur",
        () => same(this.pointed, this.placeOf(cell) ?? [-1, -1]) && point(undefined),
      );
    }
  }

  private placeOf(target: EventTarget | null): Place | undefined {
    const row = this.cells.findIndex((line) => line.includes(target as HTMLElement));
    return row < 0 ? undefined : [row, this.cells[row]?.indexOf(target as HTMLElement) ?? 0];
  }

  private draw(): void {
    const { grid, path, line, lineIsRow, outcome } = this.board;
    const [along, across] = lineIsRow ? ([0, 1] as const) : ([1, 0] as const);
    const isLive = (place: Place): boolean => !outcome && place[along] === line;
    const pickOf = (place: Place): number => path.findIndex((picked) => same(picked, place));
    const aimed =
      this.pointed && isLive(this.pointed) && pickOf(this.pointed) < 0 ? this.pointed : undefined;
    set(this.element, { "data-line": lineIsRow ? "row" : "column" });
    for (const [row, cells] of this.cells.entries()) {
      for (const [column, cell] of cells.entries()) {
        const place: Place = [row, column];
        const code = grid[row]?.[column] ?? "";
        const pick = pickOf(place);
        const look = [
          "cell",
          isLive(place) && "live",
          pick >= 0 && "used",
          same(aimed, place) && "aimed",
          aimed?.[across] === place[across] && "ahead",
          code === this.sought && pick < 0 && "sought",
          same(this.hinted, place) && "hinted",
        ];
        const className = look.filter(Boolean).join(" ");
        if (cell.className === className) continue;
        set(cell, {
          class: className,
          "aria-disabled": (!isLive(place) || pick >= 0) && "true",
          "aria-description": pick >= 0 && `pick ${pick + 1}`,
        });
      }
    }
    this.events.aim(aimed);
  }
}
