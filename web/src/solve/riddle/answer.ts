// What the clues come to: the answer behind a reveal, or what is wrong with the riddle.

import type { Reading, RiddleView } from "../../../generated/types";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h } from "../../shared/ui/dom";
import { grouped } from "../../shared/ui/text";
import { toastError } from "../../shared/ui/toast";
import { dwindling, steps, whyNot } from "./reasons";
import { offerReplies } from "./reply";

function listed(clues: number[]): string {
  return new Intl.ListFormat("en-GB").format(clues.map((clue) => `${clue + 1}`));
}

export function titleOf({ remaining, reading, unread }: RiddleView): string {
  const left = remaining.at(-1) ?? 0;
  const count = ["No code fits", "One code fits"][left] ?? `${grouped(left)} codes fit`;
  if (unread > 0) return `Unfinished: ${count.toLowerCase()} so far`;
  return reading ? `${count} if ${reading.condition}` : count;
}

export function answerCards(
  riddle: RiddleView,
  choose: (reading: Reading | null) => void,
  light: (clues: number[]) => void,
): HTMLElement[] {
  const { codes, singledOut, reading } = riddle;
  const left = riddle.remaining.at(-1) ?? 0;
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
  if (riddle.unread > 0)
    return [
      card(
        "Answer",
        h("h2", { tabindex: -1 }, titleOf(riddle)),
        h("p", { class: "note" }, "This leaves out what is still to check."),
        left === 1 && reveal(riddle),
        left > 1 && h("p", { class: "codes" }, withSymbols(codes.join(" ") + more)),
      ),
    ];
  return [
    card(
      "Answer",
      h("h2", { tabindex: -1 }, titleOf(riddle)),
      left === 1 && reveal(riddle),
      left > 1 && h("p", { class: "codes" }, withSymbols(codes.join(" ") + more)),
      singledOut.length > 0 && h("p", { class: left ? "note" : "problem" }, remark),
      ...readings,
      left > 1 &&
        riddle.rows.some(({ made }) => made.kind === "ignored") &&
        h("p", { class: "note" }, "Check the text marked “No clue” for one that was missed."),
      !!reading && button({ class: "plain" }, () => choose(null), "Take it as written"),
      whyNot(riddle, (broken) => light(broken ?? conflict)),
    ),
    card(
      "Reasons",
      ...(left && riddle.isExact ? [h("h2", {}, "Step by step"), steps(riddle.lock)] : []),
      h("h2", {}, "How the codes dwindle"),
      dwindling(riddle.remaining),
    ),
  ];
}

function reveal({ codes, address, lock }: RiddleView): HTMLElement {
  const symbols = [...(codes[0] ?? "")];
  const drums = h("p", { class: "drums", role: "img", "aria-label": "Hidden code", tabindex: -1 });
  fill(drums, ...symbols.map(() => h("span", {}, "?")));
  const opener = button(
    { class: "strong reveal" },
    () => {
      fill(drums, ...symbols.map((symbol) => h("b", { "data-symbol": symbol }, symbol)));
      drums.ariaLabel = `The code is ${symbols.join(", ")}`;
      drums.focus();
      opener.remove();
    },
    "Reveal the code",
  );
  const play = address && h("a", { class: "plain", href: `../${address}` }, "Play this lock");
  const offer = (): unknown => offerReplies(lock.id).catch(toastError);
  const send = address && button({ class: "plain" }, offer, "Send it back");
  return h(
    "div",
    { class: "stack" },
    drums,
    h("div", { class: "row centred" }, opener, play, send),
  );
}
