// The view that other sites may frame.

/** What the framing page is told. It gives nothing of the player's away. */
export interface Told {
  picklock: "solved" | "failed";
  game: "lock" | "breach";
  id: string;
  /** A lock's. */
  code?: string;
}

/** Tells the framing page that the puzzle on show has ended. */
export function tellParent(isSolved: boolean, puzzle: Omit<Told, "picklock">): void {
  const told: Told = { picklock: isSolved ? "solved" : "failed", ...puzzle };
  if (document.documentElement.hasAttribute("data-framed")) parent.postMessage(told, "*");
}
