// Starting a live game: for oneself, or with a secret of one's own for a friend.

import type { Shape } from "../../../generated/types";
import { changeSettings, settings } from "../../shared/device/settings";
import { tile } from "../../shared/reasoning/clue";
import { shapeForm } from "../../shared/reasoning/shape";
import { choice } from "../../shared/ui/choice";
import { openDialog } from "../../shared/ui/dialog";
import { button, fill, h, range } from "../../shared/ui/dom";
import { stack } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";

/** Each throws, with a message for the player, if it is refused. */
interface LiveOffers {
  play(shape: Shape): void;
  challenge(shape: Shape, code: number[]): void;
}

/** What becomes of a try that the clues already rule out. */
export function ruledOutChoice(legend: string): HTMLElement {
  const { warns, strict } = settings();
  const options = [
    { value: "passes", label: say("live-misfit-passes") },
    { value: "warns", label: say("live-misfit-warns") },
    { value: "strict", label: say("live-misfit-refused") },
  ];
  return choice(legend, options, strict ? "strict" : warns ? "warns" : "passes", (chosen) =>
    changeSettings({ warns: chosen !== "passes", strict: chosen === "strict" }),
  );
}

export function openLiveMenu(initial: Shape, offers: LiveOffers): void {
  let shape = initial;
  let code: number[] = [];
  const problem = h("p", { class: "problem", role: "alert" });
  const attempt = (work: () => void) => (): void => {
    try {
      work();
      dialog.close();
    } catch (error) {
      fill(problem, problemOf(error));
    }
  };
  const slots = h("p", { class: "slots", role: "status" });
  const keys = h("div", { class: "secret-keys", "data-repeats": true });
  const send = button(
    { class: "pill" },
    attempt(() => offers.challenge(shape, code)),
    say("live-menu-send"),
  );
  const setCode = (symbols: number[]): void => {
    code = symbols.slice(0, shape.wheels);
    fill(
      slots,
      ...range(shape.wheels).map((wheel) => tile([...shape.alphabet][code[wheel] ?? -1])),
    );
    send.disabled = code.length < shape.wheels;
    fill(problem);
  };
  const form = shapeForm(initial, (chosen) => {
    shape = chosen;
    const key = (text: string, symbol: number) =>
      button({}, () => setCode([...code, symbol]), tile(text));
    const back = button(
      { "aria-label": say("live-menu-delete") },
      () => setCode(code.slice(0, -1)),
      tile("⌫"),
    );
    fill(keys, ...[...shape.alphabet].map(key), back);
    setCode([]);
  });
  const dialog = openDialog(
    say("live-classic"),
    h("p", {}, say("live-menu-about")),
    form,
    ruledOutChoice(say("live-misfit")),
    button(
      { class: "pill main" },
      attempt(() => offers.play(shape)),
      say("live-menu-play"),
    ),
    problem,
    h(
      "details",
      { class: "endless drawer box" },
      h("summary", {}, say("live-menu-secret")),
      stack(slots, keys, send),
    ),
  );
}
