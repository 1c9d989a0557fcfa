import type { Session } from "./session";

/** One line of guidance. The first three locks each teach one tool, by having it used. */
export function coach({ level, lock, view, rival }: Session): string {
  if (rival) return "A friend has played this lock. Finish it to compare.";
  if (level?.chapter.locks[level.place - 1]?.tutorial && !level.tutorial)
    return "From here on, hints cost points, and each wrong code halves them.";
  if (!level?.tutorial) return level?.place === 0 ? level.chapter.about : "";
  const isOut = (symbol: number): boolean => view.marks[symbol] === "out";
  const misses = lock.clues.filter(({ bulls, cows }) => bulls + cows === 0);
  const uncrossed = misses.find(({ guess }) => !guess.every(isOut));
  const spelled = uncrossed?.guess.map((symbol) => lock.alphabet[symbol]).join("");
  switch (level.place) {
    case 0:
      return uncrossed
        ? `Nothing in ${spelled} is right. Tap each of its digits to cross it out.`
        : "Pegs count digits, in no order. What is left is in its place: turn the wheels to it.";
    case 1:
      if (uncrossed) return `Start the same way: cross out the digits of ${spelled}.`;
      return view.marks.includes("in")
        ? "Misplaced means in the code, but on another wheel. Where must each one go?"
        : "Sure that a digit is in the code? Tap it twice to ring it.";
    default:
      return view.hint || view.canUndo
        ? "Notes has a row for each wheel, for “not here” and “here”."
        : "Stuck? A hint shows where to look, then what follows, then why. Here they are free.";
  }
}
