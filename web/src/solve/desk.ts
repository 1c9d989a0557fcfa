/** What the page gives each of its two solvers. */
export interface Desk {
  /** Under the box: the puzzle as it was understood, to correct. */
  question: HTMLElement;
  /** Beside the box, or below on a phone. */
  answer: HTMLElement;
  /** Above the question: a picture, which stays while its riddle is entered. */
  picture: HTMLElement;
  /** Puts text into the box as if it were typed. */
  type(text: string): void;
  /** Opens an empty riddle form under the picture. */
  startRiddle(): void;
  /** Puts a corrected puzzle into the box without reading it again. */
  rewrite(text: string): void;
  /** Selects a line of the box, counted from 1. */
  point(line: number): void;
}

export interface Solver {
  /** Shows the puzzle that is in the box, on every change. The other solver may have drawn last. */
  read(text: string): void;
  /** Starts a puzzle from nothing, by taps. With `isAside` it leaves the focus and the scroll alone. */
  startBlank(isAside?: boolean): void;
}

export interface Example {
  label: string;
  text: string;
}
