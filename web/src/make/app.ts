// From the form to puzzles, and from those to pages, again after every change.

import type { HandoutView } from "../../generated/HandoutView";
import type { Made } from "../../generated/Made";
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

function handOut({ ids, padlock, board }: Made, key?: string): Promise<string> {
  return callTool(
    "handOut",
    ids.join("\n"),
    padlock,
    draft.title,
    draft.hints,
    board && whole(draft.seconds, "the time"),
    daemonNames(board?.daemons.length ?? 0).join("\n"),
    publicRoot(),
    draft.paper,
    draft.layout,
    sharedIndex(ids.length),
    key,
  );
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
    const view: HandoutView = JSON.parse(await askLatest(async () => handOut(made)));
    if (!isLatest()) return false;
    paper.show(view);
    send.show(view, made.ids.length);
    const key = await askLatest(async () => handOut(made, made.isReady ? draft.key : "none"));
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
