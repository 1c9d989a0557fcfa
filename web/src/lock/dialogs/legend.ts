import type { LockScreen } from "../../../generated/types";
import { openDialog } from "../../shared/ui/dialog";
import { type Attributes, button, h } from "../../shared/ui/dom";
import { definitions } from "../../shared/ui/parts";
import { say } from "../../shared/words/say";

function scoring({ live, vault, points, pins }: LockScreen): string {
  if (pins) return say("pins-rules-points");
  if (vault) return say("legend-vault-points");
  if (!live) return say("rules-points");
  return points === null ? say("legend-live-points") : say("legend-live-scored");
}

export function openLegend(screen: LockScreen, showGuide: () => void): void {
  const { noun, summary, clues, alphabet, wheels } = screen.lock;
  const [first = "", second = ""] = alphabet;
  const [code, guess] = [first + second.repeat(wheels - 1), first.repeat(wheels)];
  const peg = (kind: string) => h("i", { class: `peg ${kind}`, "aria-hidden": "true" });
  const tile = (marks: Attributes) =>
    h("span", { class: "tile", "aria-hidden": "true", ...marks }, alphabet[0]);
  const key = (...rows: [HTMLElement, string][]) =>
    h("dl", { class: "legend" }, ...definitions(rows));
  const others = clues.flatMap((clue, index) =>
    clue.guess.length || screen.lock.firstNumber === 0
      ? []
      : [h("p", {}, say("legend-in-full", { number: index + 1, clue: clue.text }))],
  );
  const about = screen.live
    ? say("legend-live-lock", { summary })
    : say("legend-lock", { summary });
  openDialog(
    say("legend-title"),
    h("p", {}, about),
    ...(screen.pins ? [h("p", {}, say("pins-rules")), h("p", {}, say("pins-rules-slip"))] : []),
    key(
      [peg("bull"), say("legend-in-place", { noun })],
      [peg("cow"), say("legend-misplaced", { noun })],
      [peg(""), say("legend-wrong", { noun })],
    ),
    h("p", {}, say("legend-exact", { noun, code, guess })),
    ...others,
    h("h3", {}, say("legend-notes")),
    key(
      [tile({ "data-mark": "out" }), say("legend-tap-once", { noun })],
      [tile({ "data-mark": "in" }), say("legend-tap-again")],
      [tile({ "data-here": "out" }), say("rules-not-here")],
      [tile({ "data-mark": "in", "data-here": "in" }), say("rules-in-place")],
      [tile({ "data-mark": "in", "data-pencil": "mark" }), say("legend-pencil")],
    ),
    h("p", {}, screen.pins ? say("pins-rules-keys") : say("legend-keys")),
    h("p", {}, say("rules-cross-off")),
    h("h3", {}, say("legend-what-if")),
    h("p", {}, say("legend-about-what-if")),
    button({ class: "pill" }, () => showGuide(), say("legend-guide")),
    h("h3", {}, say("legend-points")),
    h("p", { class: "away" }, scoring(screen)),
  );
}
