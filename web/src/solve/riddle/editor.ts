// Entering or correcting one clue: a guess and a tap on its verdict, or a rule in words or taps.

import type {
  ClueChange,
  ClueView,
  RiddleView,
  StatementKey,
  Verdicts,
} from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { button, fill, h, set } from "../../shared/ui/dom";
import { field, group } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { state } from "../state";
import { edit } from "./actions";
import { statementBuilder } from "./builder";
import { verdictParts } from "./cards";

interface Editor {
  element: HTMLElement;
  add(takesFocus: boolean): void;
  correct(row: number): void;
  close(): void;
  follow(riddle: RiddleView | null): void;
}

export function clueEditor(): Editor {
  let riddle: RiddleView | null = null;
  /** `null` for a new clue. */
  let row: number | null = null;
  let offered: Verdicts = { isGuess: false, isWords: false, cards: [] };
  let choices: HTMLButtonElement[] = [];
  let asked = 0;
  const input = h("input", { autocomplete: "off", spellcheck: "false" });
  const caption = h("span");
  const verdicts = group("verdicts", say("riddle-verdict"));
  const problem = h("div");
  const keys = h("div", { class: "symbol-keys", "data-repeats": true });
  const keep = h("button", { class: "strong", hidden: true }, say("riddle-save"));
  const remove = button({ class: "plain" }, () => finish("remove"), say("riddle-remove"));
  const opener = button({ class: "plain" }, () => open(null), say("riddle-add"));
  const done = button({ class: "plain" }, leave, say("riddle-done"));
  const toBuilder = button({ class: "plain" }, build, say("riddle-build"));
  const builder = h("div");
  const form = h(
    "form",
    { class: "stack editor", hidden: true },
    h("div", { class: "row" }, field(caption, input), keep, remove, done),
    keys,
    problem,
    verdicts,
    toBuilder,
    builder,
  );
  const place = () => {
    const made = riddle?.rows.find((view) => row !== null && view.row === row)?.made;
    return made?.kind === "clue" ? made : undefined;
  };
  const clue = (): ClueView | undefined => riddle?.lock.clues[place()?.index ?? -1];

  function open(at: number | null, takesFocus = true): void {
    row = at;
    fill(builder);
    const { guess, text = "" } = clue() ?? {};
    input.value = guess?.map((symbol) => riddle?.lock.alphabet[symbol]).join("") || text;
    const isNumber = guess?.length !== 0 && (riddle?.lock.symbols ?? "digit") === "digit";
    input.inputMode = isNumber ? "numeric" : "text";
    fill(
      caption,
      at === null ? say("riddle-guess") : say("riddle-clue", { number: place()?.number ?? 0 }),
    );
    fill(done, at === null ? say("riddle-done") : say("riddle-cancel"));
    [form.hidden, opener.hidden, remove.hidden] = [false, true, at === null];
    if (takesFocus) input.focus();
    offer();
  }

  function close(): void {
    [form.hidden, opener.hidden] = [true, false];
  }

  function leave(): void {
    close();
    opener.focus();
  }

  /** The form moves on at once, so that quick typing is not lost, and comes back on a refusal. */
  function finish(change: ClueChange): void {
    const [at, typed] = [row, input.value];
    edit({ row: at, change }).catch((error) => {
      open(at);
      input.value = typed;
      offer();
      fill(problem, h("p", { class: "problem", role: "alert" }, problemOf(error)));
    });
    if (at === null) open(null);
    else leave();
  }

  function build(): void {
    if (!riddle) return;
    const use = async (tapped: StatementKey[]): Promise<void> => finish({ tapped });
    fill(builder, statementBuilder(riddle.writtenId, offered.isWords ? input.value : "", use));
    verdicts.hidden = toBuilder.hidden = true;
    builder.scrollIntoView({ block: "start" });
  }

  /** Offers the verdicts if a guess is typed, or the Save button if words are. */
  async function offer(): Promise<void> {
    const mine = ++asked;
    fill(problem);
    if (!input.value) for (const choice of choices) choice.disabled = true;
    const { riddle: work } = state.work;
    if (!work) return;
    const request = { riddle: work, row, typed: input.value };
    const answer = await ask("verdicts", request).catch(() => offered);
    if (mine !== asked) return;
    if (JSON.stringify(answer.cards) !== JSON.stringify(offered.cards)) {
      choices = answer.cards.map(verdict);
      fill(verdicts, ...choices);
    }
    offered = answer;
    const isBuilding = builder.hasChildNodes();
    [verdicts.hidden, keep.hidden] = [answer.isWords || isBuilding, !answer.isWords];
    toBuilder.hidden = !riddle || isBuilding;
    const given = clue()?.guess.length ? clue() : undefined;
    for (const [at, choice] of choices.entries()) {
      const { bulls, cows } = answer.cards[at] ?? {};
      const isGiven = bulls === given?.bulls && cows === given?.cows;
      set(choice, { disabled: !answer.isGuess, "aria-current": isGiven && "true" });
    }
    if (form.contains(document.activeElement)) form.scrollIntoView({ block: "nearest" });
  }

  function verdict(clue: ClueView): HTMLButtonElement {
    const { bulls, cows } = clue;
    const give = (): void => finish({ guess: { guess: input.value, bulls, cows } });
    return button({ class: "plain" }, give, ...verdictParts(clue));
  }

  /** For a symbol that no keyboard has. */
  function key(symbol: string): HTMLElement {
    const type = (): void => {
      input.value += symbol;
      offer();
    };
    return button({ class: "tile", "data-symbol": symbol }, type, symbol);
  }

  input.oninput = () => {
    fill(builder);
    offer();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    await offer();
    if (offered.isGuess) choices[0]?.focus();
    else if (input.value.trim()) finish({ typed: input.value });
  };
  return {
    element: h("div", {}, opener, form),
    add: (takesFocus) => open(null, takesFocus),
    correct: open,
    close,
    follow(shown) {
      riddle = shown;
      fill(keys, ...(shown?.lock.symbols === "other" ? shown.lock.alphabet.map(key) : []));
      if (!form.hidden) offer();
    },
  };
}
