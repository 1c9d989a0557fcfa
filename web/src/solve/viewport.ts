import { box } from "./box";

/** Whether the page has one column. */
export const NARROW = matchMedia("(width < 850px)");

/** The height of an answer's heading and its first few picks or its code. */
const LEAD_HEIGHT_PX = 400;

/** Scrolls to an answer, or to the question that blocks it, unless the player is typing. */
export function bringIntoView(part: HTMLElement): void {
  const { top, height } = part.getBoundingClientRect();
  const isInView = top >= 0 && top + Math.min(height, LEAD_HEIGHT_PX) <= innerHeight;
  if (!isInView && document.activeElement !== box) part.scrollIntoView();
}

/** The cards of each column, and the one among them that the player has yet to see. */
export interface Cards {
  question: HTMLElement[];
  answer: HTMLElement[];
  news?: HTMLElement | undefined;
}
