// From the form to puzzles, and from those to pages, again after every change.

import type { HandoutView } from "../../generated/HandoutView";
import type { Made } from "../../generated/Made";
import type { Order } from "../../generated/tools";
import { onPublicRootGiven, publicRoot } from "../shared/address";
import { byId, fill, h, set } from "../shared/dom";
import { askLatest } from "../shared/live";
import { messageOf, sentence } from "../shared/messages";
import { toastError } from "../shared/toast";
import { callTool, warmTools } from "../shared/tools";
import { boardMaker, daemonNames } from "./board-maker";
import { draft, loadDraft, saveDraft, whole } from "./draft";
import { change, input, row, toggle, watch, when } from "./fields";
import { lockMaker } from "./lock-maker";
import type { Maker, Request } from "./maker";
import { PaperPanel } from "./paper";
import { SendPanel, sharedIndex, type WhenReady } from "./send";
import { stepsOf } from "./steps";

function orderOf({ ids, padlock, board }: Made): Order {
  return {
    ids: ids.join("\n"),
    padlock,
    title: draft.title,
    hints: draft.hints,
    seconds: board ? whole(draft.seconds, "the time") : undefined,
    names: daemonNames(board?.daemons.length ?? 0).join("\n"),
    root: publicRoot(),
    paper: draft.paper,
    layout: draft.layout,
  };
}

export function start(): void {
  warmTools();
  loadDraft();
  saveDraft();
  const makers = { lock: lockMaker(), breach: boardMaker() };
  const words = h("div", { role: "status" });
  const offers = row();
  const verdict = h("div", { id: "verdict", tabindex: -1 }, words, offers);

  let latest = 0;
  let isBusy = false;
  let held: (() => unknown) | undefined;
  let dealt: { request: string; made: Made } | undefined;

  const perform = (action: () => unknown) => void Promise.resolve(action()).catch(toastError);
  const whenReady: WhenReady = (action) => () => {
    if (isBusy) held = action;
    else perform(action);
  };
  const paper = new PaperPanel(whenReady);
  const send = new SendPanel(whenReady);

  function say(isGood: boolean, headline: string, notes: string[], buttons: HTMLElement[]): void {
    set(verdict, { "data-good": isGood });
    // A screen reader would repeat the same words at every letter of a title.
    if (words.textContent !== headline + notes.join(""))
      fill(words, h("strong", {}, headline), ...notes.map((note) => h("p", {}, note)));
    if (buttons[0] && buttons[0] === offers.firstChild) return;
    if (offers.contains(document.activeElement)) verdict.focus();
    fill(offers, ...buttons);
  }

  /** A new title or paper size needs no new puzzles. */
  async function make(maker: Maker): Promise<Made> {
    const call = maker.request();
    const request = JSON.stringify(call);
    if (dealt?.request !== request) {
      const answer = await askLatest(() =>
        (callTool as (...call: Request) => Promise<string>)(...call),
      );
      dealt = { request, made: JSON.parse(answer) };
    }
    return dealt.made;
  }

  /** Tells whether the outcome is fit to hand out. */
  async function redraw(isLatest: () => boolean): Promise<boolean> {
    const maker = draft.game === "lock" ? makers.lock : makers.breach;
    const made = await make(maker);
    if (!isLatest()) return false;
    say(made.isReady, made.verdict, made.notes, maker.show(made));
    // The key can take seconds, and a press of Print waits for it.
    if (made.isReady) paper.enable(true);
    const order = orderOf(made);
    const shared = sharedIndex(made.ids.length);
    const view: HandoutView = JSON.parse(await askLatest(() => callTool("handOut", order, shared)));
    if (!isLatest()) return false;
    paper.show(view);
    send.show(view, made.ids.length);
    const detail = made.isReady ? draft.key : "none";
    const locks = detail === "worked" && !made.board ? made.ids : [];
    const steps = await stepsOf(locks, (done) => paper.tellProgress(done, locks.length));
    const key = await askLatest(() => callTool("answerKey", order, detail, steps));
    paper.show(view, JSON.parse(key));
    return made.isReady;
  }

  async function refresh(): Promise<void> {
    const mine = ++latest;
    const isLatest = () => mine === latest;
    isBusy = true;
    held = undefined;
    const isReady = await redraw(isLatest).catch((error) => {
      if (isLatest()) say(false, sentence(messageOf(error)), [], []);
      return false;
    });
    if (!isLatest()) return;
    isBusy = false;
    paper.enable(isReady);
    send.enable(isReady);
    if (isReady && held) perform(held);
  }

  const part = (name: "main" | "more") =>
    Object.entries(makers).map(([game, maker]) => when(() => draft.game === game, ...maker[name]));
  const chooseGame = (game: string) =>
    change({ game, layout: draft.layout === "cards" ? "1" : draft.layout });
  fill(
    byId("puzzle"),
    toggle(
      "Game",
      "game",
      [
        ["lock", "Padlock"],
        ["breach", "Breach"],
      ],
      chooseGame,
    ),
    ...part("main"),
    verdict,
    input("Title", "title", { placeholder: "optional" }),
    ...part("more"),
  );
  byId("bench").hidden = false;
  watch(refresh);
  onPublicRootGiven(() => send.takeAddress());
}
