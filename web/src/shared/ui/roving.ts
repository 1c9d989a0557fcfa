import { set } from "./dom";

const MOVES: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -99],
  End: [0, 99],
};

/** Makes a grid's cells one tab stop, with arrow keys inside, and Enter or Space to choose. */
export function rove(cells: HTMLElement[][], choose: (row: number, column: number) => void): void {
  const clamp = (index: number, length: number): number => Math.max(0, Math.min(length - 1, index));
  let stop = cells[0]?.[0];
  for (const [row, line] of cells.entries()) {
    for (const [column, cell] of line.entries()) {
      set(cell, { role: "gridcell", tabindex: cell === stop ? 0 : -1 });
      cell.onfocus = () => {
        if (stop) stop.tabIndex = -1;
        stop = cell;
        cell.tabIndex = 0;
      };
      cell.onkeydown = (event) => {
        const move = MOVES[event.key];
        if (move) {
          const nextLine = cells[clamp(row + move[0], cells.length)];
          nextLine?.[clamp(column + move[1], line.length)]?.focus();
        } else if (event.key !== "Enter" && event.key !== " ") return;
        else if (!event.repeat) choose(row, column);
        event.preventDefault();
      };
    }
  }
}
