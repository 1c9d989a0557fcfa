// From the form to puzzles, and from those to pages, again after every change.

import type { Made, Order } from "../../generated/types";
import { askToPersist, onChangeElsewhere } from "../shared/device/storage";
import { askLatest, warmTools } from "../shared/engine/tools";
import { addresses } from "../shared/site/address";
import { byId, fill } from "../shared/ui/dom";
import { problemOf } from "../shared/ui/text";
import { toastError } from "../shared/ui/toast";
import { loadWords } from "../shared/words/load";
import { boardMaker, daemonNames } from "./board-maker";
import { chainMaker } from "./chain-maker";
import { chosenHints, type Draft, draft, loadDraft, realCodes, saveDraft, whole } from "./draft";
import { change, input, redraw, row, select, toggle, watch, when } from "./fields";
import { fullKey } from "./key";
import { lockMaker } from "./lock-maker";
import type { Maker } from "./maker";
import { drawOtherForms } from "./other-forms";
import { PaperPanel } from "./paper";
import { planButtons } from "./plan-file";
import { drawPrinted } from "./printed";
import { SendPanel, sharedIndex, type WhenReady } from "./send";
import { say, verdict } from "./verdict";

function orderOf({ ids, parts, padlock, board }: Made, root: string | null): Order {
  const { title, language, qr, paper, layout, key } = draft;
  const seconds = board && whole(draft.seconds, "the time");
  const names = daemonNames(board?.daemonCount ?? 0);
  return {
    ids,
    parts,
    isChain: draft.game === "chain",
    language,
    padlock,
    title,
    hints: chosenHints(),
    hasRealCode: !!realCodes(draft),
    seconds,
    names,
    root,
    qr,
    paper,
    layout,
    key,
  };
}

export async function start(): Promise<void> {
  warmTools();
  await loadWords();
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

  /** Tells whether the outcome is fit to hand out. */
  async function lay(isLatest: () => boolean): Promise<boolean> {
    const { game } = draft;
    const root = await addresses.publicRoot();
    if (!isLatest()) return false;
    send.showRoot(root);
    const made = await makers[game].make();
    if (!isLatest()) return false;
    say(made.isReady, [made.verdict, ...made.notes], makers[game].show(made));
    const order: Order = { ...orderOf(made, root), ...(!made.isReady && { key: "none" }) };
    const view = await askLatest("handOut", { order, shared: sharedIndex(made.ids.length) });
    if (!isLatest()) return false;
    // The key has the answers meanwhile. A press of Print waits for the rest.
    paper.show({ game, order, view });
    paper.enable(made.isReady);
    send.show(view, made.ids.length);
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
    const isReady = await lay(isLatest).catch((error) => {
      if (isLatest()) say(false, [problemOf(error)], []);
      return false;
    });
    if (!isLatest()) return;
    isBusy = false;
    paper.enable(isReady);
    send.enable(isReady);
    if (isReady && held) perform(held);
  }

  buildForm(makers);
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

function buildForm(makers: Record<Draft["game"], Maker>): void {
  const part = (name: "main" | "more") =>
    Object.entries(makers).map(([game, maker]) => when(() => draft.game === game, ...maker[name]));
  const chooseGame = (game: Draft["game"]) =>
    change({ game, layout: draft.layout === "cards" ? "1" : draft.layout });
  fill(
    byId("puzzle"),
    toggle(
      "Game",
      "game",
      [
        ["lock", "Padlock"],
        ["breach", "Breach"],
        ["chain", "Hunt"],
      ],
      chooseGame,
    ),
    ...part("main"),
    verdict,
    row(
      input("Title", "title", { placeholder: "optional" }),
      select("Language of the sheets", "language", BUILT.languages),
    ),
    ...part("more"),
    planButtons(),
  );
  byId("bench").hidden = false;
}
