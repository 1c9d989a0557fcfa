// A statement, tapped in from wheels, numbers and signs, and said back in words.

import type {
  KeyView,
  StatementDraft,
  StatementKey,
  StatementView,
} from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { withSymbols } from "../../shared/reasoning/symbols";
import { button, fill, h, set } from "../../shared/ui/dom";
import { group } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";

/** `id` is the riddle's so far, and `words` are what it starts from. `use` rejects if refused. */
export function statementBuilder(
  id: string,
  words: string,
  use: (keys: StatementKey[]) => Promise<void>,
): HTMLElement {
  let keys: StatementKey[] = [];
  let buttons: HTMLElement[] = [];
  /** Quick taps wait for the answers to those before them. */
  let answering: Promise<unknown> = Promise.resolve();
  const said = h("p", { role: "status" });
  const back = button({ class: "plain", "aria-label": say("riddle-key-back") }, takeBack, "⌫");
  const common = group("statement-keys", say("riddle-keys"));
  const rare = group("statement-keys", say("riddle-more-keys"));
  const more = h(
    "details",
    { hidden: true },
    h("summary", { class: "note" }, say("riddle-more-keys")),
    rare,
  );
  const done = button(
    { class: "strong", disabled: true },
    () => inTurn(() => use(keys)),
    say("riddle-use"),
  );

  function inTurn(work: () => Promise<void>): void {
    answering = answering.then(work).catch((error) => fill(said, problemOf(error)));
  }

  function show(draft: () => StatementDraft): void {
    inTurn(async () => draw(await ask("statement", { id, draft: draft() })));
  }

  function takeBack(): void {
    show(() => ({ keys: keys.slice(0, -1) }));
  }

  function rowOf(views: KeyView[]): HTMLElement {
    const key = ({ key, label }: KeyView): HTMLElement =>
      button({ class: "plain" }, () => show(() => ({ keys: [...keys, key] })), withSymbols(label));
    return h("div", {}, ...views.map(key));
  }

  function draw(view: StatementView): void {
    keys = view.keys;
    // The keys never move, so they are made once, and one that is pressed keeps the focus.
    if (!buttons.length) {
      fill(common, ...view.common.map(rowOf));
      fill(rare, ...view.more.map(rowOf));
      more.hidden = !view.more.length;
      buttons = [common, rare].flatMap((pad) => [...pad.querySelectorAll("button")]);
    }
    for (const [at, { canFollow }] of [...view.common, ...view.more].flat().entries())
      buttons[at]?.setAttribute("aria-disabled", `${!canFollow}`);
    fill(said, keys.length ? withSymbols(view.said) : say("riddle-tap-as-said"));
    set(said, { class: view.isWhole ? "whole" : !keys.length && "note" });
    done.disabled = !view.isWhole;
  }

  show(() => ({ words }));
  const pad = h("div", { class: "stack", "data-repeats": true });
  fill(pad, h("div", { class: "said" }, said, back), common, more);
  return h("div", { class: "stack builder" }, pad, done);
}
