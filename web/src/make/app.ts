// From the form to puzzles, and from those to pages, again after every change.

import "../shared/words/ready";
import type { Made, Order } from "../../generated/types";
import { askToPersist, onChangeElsewhere } from "../shared/device/storage";
import { askLatest, warmTools } from "../shared/engine/tools";
import { addresses } from "../shared/site/address";
import { byId, fill } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import { toastError } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { boardMaker, daemonNames } from "./board-maker";
import { chainMaker } from "./chain-maker";
import {
  chosenHints,
  countdown,
  type Draft,
  draft,
  loadDraft,
  realCodes,
  saveDraft,
  whole,
} from "./draft";
import { change, redraw, toggle, watch, when } from "./fields";
import { fullKey } from "./key";
import { lockMaker } from "./lock-maker";
import type { Maker } from "./maker";
import { drawOtherForms } from "./other-forms";
import { PaperPanel, paperFold } from "./paper";
import { planFold } from "./plan-file";
import { drawPrinted } from "./printed";
import { SendPanel, sharedIndex, type WhenReady } from "./send";
import { tell, verdict } from "./verdict";

function orderOf({ ids, parts, padlock, board }: Made, root: string | null): Order {
  const { title, language, qr, paper, layout, key, theme, example } = draft;
  return {
    ids,
    parts,
    isChain: draft.game === "chain",
    language,
    padlock,
    title,
    hints: chosenHints(),
    hasRealCode: !!realCodes(draft),
    seconds: board && whole(draft.seconds, say("make-seconds")),
    names: daemonNames(board?.daemonCount ?? 0),
    root,
    qr,
    paper,
    layout,
    key,
    theme,
    minutes: countdown(),
    hasExample: example,
  };
}

export function start(): void {
  warmTools();
  loadDraft();
  saveDraft();
  const makers = { lock: lockMaker(), breach: boardMaker(), chain: chainMaker() };

  let latest = 0;
  let isBusy = false;
  let held: (() => unknown) | undefined;

  const perform = (action: () => unknown) => void Promise.resolve(action()).catch(toastError);
  const whenReady: WhenReady = (action) => () => {
    askToPersist();
    if (isBusy) held = action;
    else perform(action);
  };
  const paper = new PaperPanel(whenReady);
  const send = new SendPanel(whenReady);

  /** Makes the puzzles and lays out their pages. Returns whether they are fit to hand out. */
  async function makePages(isLatest: () => boolean): Promise<boolean> {
    const { game } = draft;
    const root = await addresses.publicRoot();
    if (!isLatest()) return false;
    send.showRoot(root);
    const made = await makers[game].make();
    if (!isLatest()) return false;
    tell(made.isReady, [made.verdict, ...made.notes], makers[game].show(made));
    const order: Order = { ...orderOf(made, root), ...(!made.isReady && { key: "none" }) };
    const view = await askLatest("handOut", { order, shared: sharedIndex(made.ids.length) });
    if (!isLatest()) return false;
    // Show a key with only the answers for now. Print waits for the hints and solutions.
    paper.show({ game, order, view });
    paper.enable(made.isReady);
    send.show(view, order);
    const goOn = (done: number): boolean => {
      if (isLatest()) paper.tellProgress(done, made.ids.length);
      return isLatest();
    };
    const key = view.hasFullKey && (await fullKey(order, goOn));
    if (key && isLatest()) paper.show({ game, order, view: { ...view, key } });
    return made.isReady;
  }

  async function refresh(): Promise<void> {
    const mine = ++latest;
    const isLatest = () => mine === latest;
    isBusy = true;
    paper.markStale();
    held = undefined;
    const isReady = await makePages(isLatest).catch((error) => {
      if (isLatest()) tell(false, [problemOf(error)], []);
      return false;
    });
    if (!isLatest()) return;
    isBusy = false;
    paper.enable(isReady);
    send.enable(isReady);
    if (isReady && held) perform(held);
  }

  buildForm(makers, paper.print, send.element);
  watch(refresh);
  drawPrinted();
  drawOtherForms();
  onChangeElsewhere(() => {
    const before = JSON.stringify(draft);
    loadDraft();
    if (JSON.stringify(draft) !== before) redraw();
    drawPrinted();
    drawOtherForms();
  });
}

function buildForm(
  makers: Record<Draft["game"], Maker>,
  print: HTMLElement,
  send: HTMLElement,
): void {
  const part = (name: "main" | "more") =>
    Object.entries(makers).map(([game, maker]) => when(() => draft.game === game, ...maker[name]));
  const choose = (game: Draft["game"]) =>
    change({ game, layout: draft.layout === "cards" ? "1" : draft.layout });
  const games = toggle(say("make-game"), { get: () => draft.game, set: choose }, [
    ["lock", say("make-game-lock")],
    ["chain", say("make-game-hunt")],
    ["breach", say("make-game-board")],
  ]);
  games.classList.add("games");
  games.querySelector("legend")?.classList.add("unseen");
  fill(byId("puzzle"), games, ...part("main"), verdict, print);
  fill(byId("more"), paperFold(), send, ...part("more"), planFold());
  byId("bench").hidden = false;
}
