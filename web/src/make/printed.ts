// Every set that was printed, so that its key can be had whatever becomes of the form.

import type { Order } from "../../generated/types";
import { readJson, write } from "../shared/device/storage";
import { ask } from "../shared/engine/tools";
import { button, byId, fill, h } from "../shared/ui/dom";
import { counted } from "../shared/ui/text";
import { toast, toastError, toastWithUndo } from "../shared/ui/toast";
import type { Draft } from "./draft";
import { fullKey } from "./key";
import { printJob } from "./printer";

const KEY = "make.printed";
const NOUNS = { lock: "lock", breach: "board", chain: "part" };
const WHEN = { day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" } as const;

export interface PrintedSet {
  /** As in "Set K7-QM", on the sheets and their key. */
  mark: string;
  game: Draft["game"];
  /** In milliseconds since 1970. */
  when: number;
  order: Order;
}

/** The latest first. */
function printedSets(): PrintedSet[] {
  const stored = readJson(KEY);
  return Array.isArray(stored) ? stored.filter((set) => Array.isArray(set?.order?.ids)) : [];
}

function keep(mark: string, set?: PrintedSet): void {
  const others = printedSets().filter((other) => other.mark !== mark);
  if (!write(KEY, JSON.stringify(set ? [set, ...others] : others)))
    toast("This browser will not let Picklock save, so print the key before you leave the page.");
  drawPrinted();
}

export function notePrinted(set: Omit<PrintedSet, "when">): void {
  keep(set.mark, { ...set, when: Date.now() });
}

export function drawPrinted(): void {
  const rows = printedSets().map(row);
  byId("printed").hidden = !rows.length;
  fill(byId("printed"), h("h2", {}, "Printed sets"), h("ul", {}, ...rows));
}

function row(set: PrintedSet): HTMLElement {
  const { mark, game, when, order } = set;
  const facts = [order.title, counted(order.ids.length, NOUNS[game])];
  const action = (label: string, act: () => void): HTMLElement =>
    button({ class: "chip", "aria-label": `${label}: ${mark}` }, act, label);
  const forget = (): void => {
    keep(mark);
    toastWithUndo(`${mark} is forgotten.`, () => keep(mark, set));
  };
  return h(
    "li",
    { class: "row" },
    h(
      "p",
      {},
      h("strong", {}, mark),
      h(
        "span",
        { class: "note" },
        [...facts, new Date(when).toLocaleString("en-GB", WHEN)].filter(Boolean).join(" · "),
      ),
    ),
    action("Print key", () => reprint(set, "key").catch(toastError)),
    action("Print sheets", () => reprint(set, "sheets").catch(toastError)),
    action("Forget", forget),
  );
}

async function reprint(set: PrintedSet, part: "key" | "sheets"): Promise<void> {
  const order: Order = { ...set.order, key: set.order.key === "none" ? "answers" : set.order.key };
  const { pages, key, style, hasFullKey } = await ask("handOut", { order, shared: 0 });
  const worked = part === "key" && hasFullKey && (await fullKey(order, () => true));
  printJob({ pages: part === "sheets" ? pages : worked || key, style });
}
