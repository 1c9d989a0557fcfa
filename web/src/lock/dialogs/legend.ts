import type { LockScreen } from "../../../generated/types";
import { openDialog } from "../../shared/ui/dialog";
import { type Attributes, button, h } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";

function scoring({ live, vault, points, pins }: LockScreen): string {
  if (pins) return say("pins-rules-points");
  if (vault) return "A vault has no hints. The sooner it opens, the larger the haul.";
  if (!live) return say("rules-points");
  return points === null
    ? "A live game counts tries, not points. Hints are free, but a game with one sets no best."
    : "The first tries are free, and later ones cost points. A hint shows its cost before you take it.";
}

export function openLegend(screen: LockScreen, showGuide: () => void): void {
  const { noun, summary, clues, alphabet, wheels } = screen.lock;
  const [first = "", second = ""] = alphabet;
  const [code, guess] = [first + second.repeat(wheels - 1), first.repeat(wheels)];
  const peg = (kind: string) => h("i", { class: `peg ${kind}`, "aria-hidden": "true" });
  const tile = (marks: Attributes) =>
    h("span", { class: "tile", "aria-hidden": "true", ...marks }, alphabet[0]);
  const key = (...rows: [HTMLElement, string][]) =>
    h(
      "dl",
      { class: "legend" },
      ...rows.flatMap(([picture, text]) => [h("dt", {}, picture), h("dd", {}, text)]),
    );
  const others = clues.flatMap((clue, index) =>
    clue.guess.length || screen.lock.firstNumber === 0
      ? []
      : [h("p", {}, `Clue ${index + 1} in full: ${clue.text}`)],
  );
  openDialog(
    "Rules",
    h(
      "p",
      {},
      `This lock: ${summary}. ${screen.live ? "Every try comes back as a clue." : "Exactly one code fits every clue, and you never have to guess."}`,
    ),
    ...(screen.pins ? [h("p", {}, say("pins-rules")), h("p", {}, say("pins-rules-slip"))] : []),
    key(
      [peg("bull"), `In place: a ${noun} of the guess is right, and on the right wheel.`],
      [peg("cow"), `Misplaced: a ${noun} of the guess is in the code, but on another wheel.`],
      [peg(""), `Wrong: a ${noun} of the guess counts for neither.`],
    ),
    h(
      "p",
      {},
      `Every count is exact, and the pegs never say which ${noun} they mean. Each ${noun} of the code earns one peg at most, and so does each ${noun} of the guess: if the code is ${code}, the guess ${guess} has one in place and none misplaced.`,
    ),
    ...others,
    h("h3", {}, "Notes"),
    key(
      [tile({ "data-mark": "out" }), `Tap a ${noun} once: it is out.`],
      [tile({ "data-mark": "in" }), "Tap it again: it is in the code."],
      [tile({ "data-here": "out" }), say("rules-not-here")],
      [tile({ "data-mark": "in", "data-here": "in" }), say("rules-in-place")],
      [tile({ "data-mark": "in", "data-pencil": "mark" }), "In pencil: it is only supposed."],
    ),
    h(
      "p",
      {},
      screen.pins
        ? say("pins-rules-keys")
        : "Tap a clue’s words to tick it off. With a keyboard, type the code and press Enter.",
    ),
    h("p", {}, say("rules-cross-off")),
    h("h3", {}, "What if"),
    h(
      "p",
      {},
      "Try an idea for free. New marks are in pencil, and each clue shows whether they meet it (✓), break it (✕) or leave it open (?). Then keep or discard them.",
    ),
    button({ class: "pill" }, () => showGuide(), "Guide to the techniques"),
    h("h3", {}, "Points"),
    h("p", { class: "away" }, scoring(screen)),
  );
}
