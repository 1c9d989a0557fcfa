// What the clues come to: the answer behind a reveal, or what is wrong with the riddle.

import type { Reading, RiddleView } from "../../../generated/types";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h } from "../../shared/ui/dom";
import { stack } from "../../shared/ui/parts";
import { toastError } from "../../shared/ui/toast";
import { locale } from "../../shared/words/language";
import { say } from "../../shared/words/say";
import { dwindling, steps, whyNot } from "./reasons";
import { offerReplies } from "./reply";

const MAX_LISTED = 24;

function listed(clues: number[]): string {
  return new Intl.ListFormat(locale()).format(clues.map((clue) => `${clue + 1}`));
}

export function titleOf({ remaining, reading, unread }: RiddleView): string {
  const count = remaining.at(-1) ?? 0;
  if (unread > 0) return say("riddle-fit-so-far", { count });
  if (reading) return say("riddle-fit-if", { count, condition: reading.condition });
  return say("riddle-fit", { count });
}

export function answerCards(
  riddle: RiddleView,
  choose: (reading: Reading | null) => void,
  light: (clues: number[]) => void,
): HTMLElement[] {
  const { codes, singledOut, reading, doubted } = riddle;
  const left = riddle.remaining.at(-1) ?? 0;
  const conflict = left ? [] : singledOut;
  light(conflict);
  const named = { clues: listed(singledOut), count: singledOut.length };
  const remark = left ? say("riddle-spare", named) : say("riddle-conflict", named);
  const readings = riddle.readings.map(({ name, condition }) =>
    button(
      { class: "plain reading" },
      () => choose(name),
      say("riddle-fit-if", { count: 1, condition }),
    ),
  );
  const card = (label: string, ...parts: (Node | false)[]) =>
    h("section", { class: "card stack riddle", "aria-label": label }, ...parts);
  const listedCodes = codes.slice(0, MAX_LISTED);
  const more = left > listedCodes.length ? " …" : "";
  const fitting =
    left > 1 &&
    h("p", { class: "codes", translate: "no" }, withSymbols(listedCodes.join(" ") + more));
  const title = h("h2", { tabindex: -1 }, titleOf(riddle));
  const code = left === 1 && reveal(riddle);
  const partial = h("p", { class: "note" }, say("riddle-partial"));
  if (riddle.unread > 0) return [card(say("riddle-answer"), title, partial, code, fitting)];
  return [
    card(
      say("riddle-answer"),
      title,
      !!doubted && h("p", { class: "note" }, say("riddle-without", { text: doubted })),
      code,
      fitting,
      singledOut.length > 0 && h("p", { class: left ? "note" : "problem" }, remark),
      ...readings,
      left > 1 &&
        riddle.rows.some(({ made }) => made.kind === "ignored") &&
        h("p", { class: "note" }, say("riddle-check-ignored")),
      !!reading && button({ class: "plain" }, () => choose(null), say("riddle-as-written")),
      whyNot(riddle, (broken) => light(broken ?? conflict)),
    ),
    card(
      say("riddle-reasons"),
      ...(left && riddle.isExact ? [h("h2", {}, say("riddle-steps")), steps(riddle.lock)] : []),
      h("h2", {}, say("riddle-dwindling")),
      dwindling(riddle.remaining),
    ),
  ];
}

function reveal({ codes, address, lock }: RiddleView): HTMLElement {
  const symbols = [...(codes[0] ?? "")];
  const drums = h("p", {
    class: "drums",
    translate: "no",
    role: "img",
    "aria-label": say("riddle-hidden"),
    tabindex: -1,
  });
  fill(drums, ...symbols.map(() => h("span", {}, "?")));
  const opener = button(
    { class: "strong reveal" },
    () => {
      fill(drums, ...symbols.map((symbol) => h("b", { "data-symbol": symbol }, symbol)));
      drums.ariaLabel = say("riddle-code-is", { code: symbols.join(", ") });
      drums.focus();
      opener.remove();
    },
    say("riddle-reveal"),
  );
  const play = address && h("a", { class: "plain", href: `../${address}` }, say("riddle-play"));
  const offer = (): unknown => offerReplies(lock.id).catch(toastError);
  const send = address && button({ class: "plain" }, offer, say("riddle-send"));
  return stack(drums, h("div", { class: "row centred" }, opener, play, send));
}
