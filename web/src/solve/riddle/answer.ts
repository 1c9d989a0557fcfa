// What the clues come to: the answer behind a reveal, or what is wrong with the riddle.

import type { RiddleView } from "../../../generated/RiddleView";
import { button, fill, h } from "../../shared/dom";
import { grouped } from "../../shared/numbers";
import { dwindling, steps, whyNot } from "./reasons";

function listed(clues: number[]): string {
  return new Intl.ListFormat("en-GB").format(clues.map((clue) => `${clue + 1}`));
}

export function answerCards(
  riddle: RiddleView,
  reading: string,
  choose: (reading: string) => void,
  light: (clues: number[]) => void,
): HTMLElement[] {
  const { codes, singledOut, condition } = riddle;
  const left = riddle.remaining.at(-1) ?? 0;
  const title = ["No code fits", "One code fits"][left] ?? `${grouped(left)} codes fit`;
  const conflict = left ? [] : singledOut;
  light(conflict);
  const plural = singledOut.length > 1;
  const remark = left
    ? `${plural ? "Any one of clues" : "Clue"} ${listed(singledOut)} could be left out.`
    : plural
      ? `Clues ${listed(singledOut)} cannot hold together. Check them for a slip.`
      : `Nothing can meet clue ${listed(singledOut)}.`;
  const readings = riddle.readings.map(({ name, condition }) =>
    button({ class: "plain reading" }, () => choose(name), `One code fits if ${condition}`),
  );
  const card = (label: string, ...parts: (Node | false)[]) =>
    h("section", { class: "card stack riddle", "aria-label": label }, ...parts);
  const more = left > codes.length ? " …" : "";
  return [
    card(
      "Answer",
      h("h2", { tabindex: -1 }, title, condition && ` if ${condition}`),
      left === 1 && reveal(riddle),
      left > 1 && h("p", { class: "codes" }, codes.join(" ") + more),
      singledOut.length > 0 && h("p", { class: left ? "note" : "problem" }, remark),
      ...readings,
      left > 1 &&
        riddle.ignored.length > 0 &&
        h("p", { class: "note" }, "Check the ignored lines for a clue that was missed."),
      !!condition && button({ class: "plain" }, () => choose(""), "Take it as written"),
      whyNot(riddle, reading, (broken) => light(broken ?? conflict)),
    ),
    card(
      "Reasons",
      ...(left && riddle.isExact ? [h("h2", {}, "Step by step"), steps(riddle.id)] : []),
      h("h2", {}, "How the codes dwindle"),
      dwindling(riddle.remaining),
    ),
  ];
}

function reveal({ codes, id, isExact }: RiddleView): HTMLElement {
  const symbols = [...(codes[0] ?? "")];
  const drums = h("p", { class: "drums", role: "img", "aria-label": "Hidden code", tabindex: -1 });
  fill(drums, ...symbols.map(() => h("span", {}, "?")));
  const opener = button(
    { class: "strong" },
    () => {
      fill(drums, ...symbols.map((symbol) => h("b", {}, symbol)));
      drums.ariaLabel = `The code is ${symbols.join(", ")}`;
      drums.focus();
      opener.remove();
    },
    "Reveal the code",
  );
  const play = isExact && h("a", { class: "plain", href: `../lock/#${id}` }, "Play this lock");
  return h("div", { class: "stack" }, drums, h("div", { class: "row centred" }, opener, play));
}
