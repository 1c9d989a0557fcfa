// A hunt: up to ten locks and boards, each with its story and its message.

import type { ChainStep, DealtStep, Made } from "../../generated/types";
import { ask, askLatest } from "../shared/engine/tools";
import { button, h, range, set } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import { toastWithUndo } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { draft, newStep } from "./draft";
import * as form from "./fields";
import type { Maker } from "./maker";
import { StepCard } from "./step-card";

type Outcome = DealtStep | { problem: string };

/** What the card of a part that was removed goes on showing, out of sight. */
const NO_STEP = newStep(null);
const cards: StepCard[] = [];
let known = new Map<string, Outcome>();

/** Stories and messages change no puzzle, so typing them deals nothing again. */
const puzzleOf = (step: ChainStep): ChainStep => ({ ...step, story: "", message: "" });

async function dealAll(): Promise<Outcome[]> {
  const [edition, teams] = [draft.chainEdition, Number(draft.teams)];
  const { chain, language } = draft;
  const orders = chain.map((step) => ({ step: puzzleOf(step), edition, language, teams }));
  const keys = orders.map((order) => JSON.stringify(order));
  const outcomes = new Map([...known].filter(([key]) => keys.includes(key)));
  known = outcomes;
  for (const order of orders.filter((order) => !outcomes.has(JSON.stringify(order)))) {
    const dealt = askLatest("dealStep", order).catch((error) => ({ problem: problemOf(error) }));
    outcomes.set(JSON.stringify(order), await dealt);
  }
  return keys.flatMap((key) => outcomes.get(key) ?? []);
}

async function make(): Promise<Made> {
  const { chain, staggered } = draft;
  const teams = Number(draft.teams);
  if (!chain.length) throw new Error(say("make-hunt-empty"));
  const outcomes = await dealAll();
  for (const [index, outcome] of outcomes.entries()) {
    if ("problem" in outcome) cards[index]?.tell(false, outcome.problem, []);
    else cards[index]?.tell(true, outcome.verdict, outcome.notes);
  }
  const flawed = outcomes.findIndex((outcome) => "problem" in outcome);
  if (flawed >= 0) throw new Error(say("make-hunt-flawed", { number: flawed + 1 }));

  const routes = await ask("routes", { parts: chain.length, teams, staggered });
  const parts = routes.flatMap((route, team) =>
    route.map((lock) => {
      const { story, message } = chain[lock] ?? NO_STEP;
      return { level: null, story, message, team, lock };
    }),
  );
  const dealt = outcomes.map((outcome) => ("ids" in outcome ? outcome.ids : []));
  const ids = parts.flatMap(({ team, lock }) => dealt[lock]?.[team] ?? []);
  const verdict = say("make-hunt-ready", { teams });
  const extras = { padlock: null, dealtClues: null, board: null, offers: [], examples: [] };
  return { ids, parts, isReady: true, verdict, notes: [], making: [], ...extras };
}

function unfold(index: number): void {
  for (const [at, { element }] of cards.entries()) element.open = at === index;
  cards[index]?.element.querySelector("summary")?.focus();
}

function remove(index: number): void {
  const removed = draft.chain.slice(index, index + 1);
  form.change({ chain: draft.chain.filter((_, at) => at !== index) });
  unfold(Math.min(index, draft.chain.length - 1));
  toastWithUndo(say("make-part-removed", { number: index + 1 }), () =>
    form.change({
      chain: [...draft.chain.slice(0, index), ...removed, ...draft.chain.slice(index)],
    }),
  );
}

function moveUp(index: number): void {
  const chain = [...draft.chain];
  chain.splice(index - 1, 0, ...chain.splice(index, 1));
  form.change({ chain });
  unfold(index - 1);
}

function newCard(index: number): StepCard {
  const step = {
    get: () => draft.chain[index] ?? NO_STEP,
    set: (step: ChainStep) =>
      form.change({ chain: draft.chain.map((own, at) => (at === index ? step : own)) }),
  };
  return new StepCard(index, step, { remove: () => remove(index), moveUp: () => moveUp(index) });
}

export function chainMaker(): Maker {
  const list = h("div", { class: "parts" });
  const adder = (label: string, step: () => ChainStep) => {
    const add = (): void => {
      form.change({ chain: [...draft.chain, step()] });
      unfold(draft.chain.length - 1);
    };
    return button({ class: "chip" }, add, label);
  };
  const adders = form.row(
    adder(say("make-add-lock"), () => newStep("number")),
    adder(say("make-add-board"), () => ({ ...newStep(null), tier: 1 })),
  );
  form.watch(() => {
    const { length } = draft.chain;
    while (draft.game === "chain" && cards.length < length) {
      const card = newCard(cards.length);
      cards.push(card);
      list.append(card.element);
    }
    for (const [index, { element }] of cards.entries()) element.hidden = index >= length;
    set(adders, { hidden: length >= BUILT.longestChain });
  });
  const teams = range(BUILT.mostTeams).map((index) => [`${index + 1}`]);
  return {
    main: [
      form.note(say("make-hunt-note")),
      list,
      adders,
      form.row(
        form.select(say("make-teams"), form.slot("teams"), teams),
        form.input(say("make-minutes"), form.slot("minutes"), {
          ...form.NUMERIC,
          placeholder: say("make-optional"),
        }),
      ),
      form.when(
        () => draft.teams !== "1" && draft.chain.length > 2,
        form.tick(say("make-staggered"), form.slot("staggered")),
        form.when(() => draft.staggered, form.note(say("make-staggered-note"))),
      ),
    ],
    more: [],
    make,
    show: () => [],
  };
}
