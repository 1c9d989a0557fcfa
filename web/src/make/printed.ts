// Every set that was printed, so that its key can be had whatever becomes of the form.

import { PRINTED_SETS } from "../../generated/keys";
import type { Order } from "../../generated/types";
import { askToPersist, readList, write } from "../shared/device/storage";
import { ask } from "../shared/engine/tools";
import { toast, toastError, toastWithUndo } from "../shared/ui/toast";
import { locale } from "../shared/words/language";
import { say } from "../shared/words/say";
import type { Draft } from "./draft";
import { fullKey } from "./key";
import { printJob } from "./printer";
import { drawShelf, type Kept } from "./shelf";

const WHEN = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;

export interface PrintedSet {
  /** As in "Set K7-QM", on the sheets and their key. */
  mark: string;
  game: Draft["game"];
  /** In milliseconds since 1970. */
  when: number;
  order: Order;
}

/** Identifies a print run by all that its key depends on. Cards number clues unlike sheets. */
function printing({ mark, order }: PrintedSet): string {
  const { title, language = "en", layout, parts = [] } = order;
  const told = parts.map(({ level, story, message }) => [level, story, message]);
  return JSON.stringify([mark, layout === "cards", title, language, told]);
}

/** The printed sets, newest first, with one entry for each print run. */
function printedSets(): PrintedSet[] {
  const isSet = (set: unknown): set is PrintedSet => Array.isArray(Object(set).order?.ids);
  const sets = readList(PRINTED_SETS)
    .filter(isSet)
    .sort((one, other) => other.when - one.when);
  const printings = sets.map(printing);
  return sets.filter((set, at) => printings.indexOf(printing(set)) === at);
}

function keep(sets: PrintedSet[]): void {
  if (!write(PRINTED_SETS, JSON.stringify(sets))) toast(say("make-cannot-save"));
  drawPrinted();
}

function without(set: PrintedSet): PrintedSet[] {
  return printedSets().filter((other) => printing(other) !== printing(set));
}

/** Records a print. Printing only the key leaves an existing record as it is. */
export function notePrinted(printed: Omit<PrintedSet, "when">, isKeyAlone: boolean): void {
  const set = { ...printed, when: Date.now() };
  const isKnown = without(set).length < printedSets().length;
  if (!isKeyAlone || !isKnown) keep([set, ...without(set)]);
  askToPersist();
}

export function drawPrinted(): void {
  drawShelf("printed", say("make-printed"), printedSets().map(kept));
}

function kept(set: PrintedSet): Kept {
  const { mark, game, when, order } = set;
  const isCards = order.layout === "cards";
  const name = isCards ? say("make-printed-cards", { mark }) : mark;
  const date = new Date(when).toLocaleString(locale(), WHEN);
  const forget = (): void => {
    keep(without(set));
    toastWithUndo(say("make-set-forgotten", { name }), () => keep([set, ...without(set)]));
  };
  return {
    name,
    facts: [order.title, say("make-printed-count", { game, count: order.ids.length }), date],
    actions: [
      [say("make-print-key"), () => reprint(set, "key").catch(toastError)],
      [
        isCards ? say("make-print-cards") : say("make-print-sheets"),
        () => reprint(set, "sheets").catch(toastError),
      ],
      [say("make-forget"), forget],
    ],
  };
}

async function reprint(set: PrintedSet, part: "key" | "sheets"): Promise<void> {
  const order: Order = { ...set.order, key: set.order.key === "none" ? "answers" : set.order.key };
  const { pages, key, style, hasFullKey } = await ask("handOut", { order, shared: 0 });
  const worked = part === "key" && hasFullKey && (await fullKey(order, () => true));
  printJob({ pages: part === "sheets" ? pages : worked || key, style });
}
