// The view that other sites may frame.

/** Tells the framing page that the puzzle on show has ended. It gives nothing of the player's away. */
export function tellParent(game: "lock" | "breach", id: string, solved: boolean): void {
  if (document.documentElement.hasAttribute("data-framed"))
    parent.postMessage({ picklock: solved ? "solved" : "failed", game, id }, "*");
}
