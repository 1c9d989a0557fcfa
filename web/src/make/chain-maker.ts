// A hunt: up to ten locks and boards, each with its story and its message.

import type { ChainStep, DealtStep, Made } from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { askLatest } from "../shared/engine/tools";
import { button, fill, h, set } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import { toastWithUndo } from "../shared/ui/toast";
import { draft, newStep } from "./draft";
import * as form from "./fields";
import type { Maker } from "./maker";
import { stepCard } from "./step-card";

type Outcome = DealtStep | { problem: string };

/** Stories and messages change no puzzle, so typing them deals nothing again. */
const puzzleOf = (step: ChainStep): ChainStep => ({ ...step, story: "", message: "" });

let known = new Map<string, Outcome>();

async function dealAll(): Promise<Outcome[]> {
  const orders = draft.chain.map((step) => ({ step: puzzleOf(step), edition: draft.chainEdition }));
  const keys = orders.map((order) => JSON.stringify(order));
  const outcomes = new Map([...known].filter(([key]) => keys.includes(key)));
  known = outcomes;
  for (const order of orders.filter((order) => !outcomes.has(JSON.stringify(order)))) {
    const dealt = askLatest("dealStep", order).catch((error) => ({ problem: problemOf(error) }));
    outcomes.set(JSON.stringify(order), await dealt);
  }
  return keys.flatMap((key) => outcomes.get(key) ?? []);
}

function edit(index: number, changes: Partial<ChainStep>): void {
  form.change({ chain: draft.chain.map((it, at) => (at === index ? { ...it, ...changes } : it)) });
}

function remove(index: number): void {
  const removed = draft.chain.slice(index, index + 1);
  form.change({ chain: draft.chain.filter((_, at) => at !== index) });
  toastWithUndo(`Part ${index + 1} is removed.`, () =>
    form.change({
      chain: [...draft.chain.slice(0, index), ...removed, ...draft.chain.slice(index)],
    }),
  );
}

function moveUp(index: number): void {
  const chain = [...draft.chain];
  chain.splice(index - 1, 0, ...chain.splice(index, 1));
  form.change({ chain });
}

export function chainMaker(): Maker {
  const list = h("ol", { class: "chain" });
  const cards: ReturnType<typeof stepCard>[] = [];
  const add = (label: string, tier: number | null) =>
    button(
      { class: "plain" },
      () => form.change({ chain: [...draft.chain, { ...newStep(), tier }] }),
      label,
    );
  const adders = form.row(add("Add a lock", null), add("Add a board", 1));
  form.watch(() => {
    const { chain } = draft;
    for (const card of cards.splice(chain.length)) card.element.remove();
    for (const [index, step] of chain.entries()) {
      cards[index] ??= stepCard(index, {
        edit: (changes) => edit(index, changes),
        dealAgain: () => edit(index, { seed: randomSeed() }),
        remove: () => remove(index),
        moveUp: () => moveUp(index),
      });
      if (!cards[index].element.parentNode) list.append(cards[index].element);
      cards[index].draw(step);
    }
    set(adders, { hidden: chain.length >= BUILT.longestChain });
  });

  let outcomes: Outcome[] = [];
  return {
    main: [list, adders],
    more: [],
    async make(): Promise<Made> {
      if (!draft.chain.length) throw new Error("add a lock or a board");
      outcomes = await dealAll();
      for (const [index, outcome] of outcomes.entries()) {
        const isGood = "id" in outcome;
        const status = cards[index]?.status ?? h("p");
        set(status, { "data-good": isGood });
        fill(status, isGood ? [outcome.verdict, ...outcome.notes].join(" ") : outcome.problem);
      }
      const flawed = outcomes.findIndex((outcome) => "problem" in outcome);
      if (flawed >= 0) throw new Error(`part ${flawed + 1} needs mending`);
      const ids = outcomes.flatMap((outcome) => ("id" in outcome ? outcome.id : []));
      const parts = draft.chain.map(({ story, message }) => ({ level: null, story, message }));
      const verdict = "The hunt is ready: print it, or send its link.";
      const extras = { padlock: null, dealtClues: null, board: null, offers: [], examples: [] };
      return { ids, parts, isReady: true, verdict, notes: [], making: [], ...extras };
    },
    show: () => [],
  };
}
