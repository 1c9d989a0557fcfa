// A chain of puzzles. Each is played in a frame, and its code opens the next part of the link.

import type { HuntView, StageView } from "../../generated/types";
import { onChangeElsewhere } from "../shared/device/storage";
import { ask, askLatest } from "../shared/engine/tools";
import type { Told } from "../shared/site/frame";
import { isNewer, updateButton } from "../shared/site/refusal";
import { SITE_ROOT } from "../shared/site/root";
import { byId, fill, h, range, set } from "../shared/ui/dom";
import { raiseShield } from "../shared/ui/guard";
import { problemOf } from "../shared/ui/text";
import { toastWithBriefUndo, toastWithUndo } from "../shared/ui/toast";
import { language } from "../shared/words/language";
import { say } from "../shared/words/say";
import { drawCountdown } from "./clock";
import { HuntSaves } from "./saves";
import { isOver, tale } from "./tale";

let saves: HuntSaves;
let shown: HuntView | undefined;
/** The hunt and its clock, as they were last drawn. */
let drawn = "";
let wayBack: HTMLElement | undefined;
let playing: { stage: StageView; frame: HTMLIFrameElement } | undefined;

/** `after` a puzzle it waits a moment, so that the lock is seen to open. */
function showTale(isShown: boolean | "after"): void {
  set(byId("tale"), { hidden: !isShown, class: isShown === "after" && "after" });
  set(byId("title"), { "aria-expanded": `${!!isShown}`, disabled: !playing });
  byId("puzzle").inert = !!isShown;
  raiseShield();
  if (!isShown) return void playing?.frame.focus();
  byId("tale").focus();
  byId("tale").querySelector(".now")?.scrollIntoView({ block: "nearest" });
}

function play(stage: StageView): void {
  wayBack?.remove();
  saves.begin();
  if (playing?.stage.id !== stage.id) {
    const address = new URL(stage.address, SITE_ROOT);
    // It may name a theme.
    address.search = location.search;
    saves.copySettings();
    const frame = h("iframe", { src: address.href, title: stage.name, "data-saves": saves.prefix });
    playing = { stage, frame };
    fill(byId("puzzle"), frame);
  }
  keepPlace();
  drawTale();
  showTale(false);
}

function keepPlace(): void {
  if (!shown) return;
  const { title, stages, toCome } = shown;
  const [number, count] = [stages.length, stages.length + toCome.length];
  saves.keepPlace(isOver(shown) ? undefined : { title, number, count, fragment: location.hash });
}

/** Gives a way back. The frame goes first, since its game saves itself as it leaves. */
function lockAgain(): () => void {
  playing = undefined;
  fill(byId("puzzle"));
  const undo = saves.clear();
  showTale(true);
  return undo;
}

function startAgain(): void {
  // After the ending the next player is waiting, and an Undo would show them every secret.
  const offer = shown && isOver(shown) ? toastWithBriefUndo : toastWithUndo;
  const undo = lockAgain();
  refresh();
  wayBack = offer(say("hunt-locked-again"), () => {
    undo();
    refresh();
  });
}

function drawTale(): void {
  if (!shown) return;
  const clock = saves.clock();
  drawn = JSON.stringify([shown, clock]);
  const opened = shown.stages.filter((stage) => stage.message !== null).length;
  const count = shown.stages.length + shown.toCome.length;
  document.title = say("hunt-page-title", { title: shown.title });
  fill(byId("title"), shown.title);
  set(byId("trail"), { "aria-label": say("hunt-progress", { opened, count }) });
  fill(byId("trail"), ...range(count).map((at) => h("i", { class: at < opened && "open" })));
  drawCountdown(shown, clock);
  const label = say("hunt-start-again");
  set(byId("again"), { hidden: !clock || isOver(shown), "aria-label": label, title: label });
  set(byId("tale"), { "data-theme": shown.theme });
  fill(byId("tale"), ...tale(shown, clock, { play, startAgain }));
}

function draw(hunt: HuntView): void {
  // Another tab may have started again while the engine was answering.
  const hasBegun = hunt.stages[0]?.message !== null && Object.keys(saves.codes()).length > 0;
  if (hasBegun) saves.begin();
  if (hasBegun && isOver(hunt)) saves.end();
  if (JSON.stringify([hunt, saves.clock()]) === drawn) return;
  shown = hunt;
  drawTale();
  if (hasBegun) keepPlace();
  showTale(playing ? "after" : true);
}

function refuse(error: unknown): void {
  fill(
    byId("tale"),
    h("p", { role: "alert" }, location.hash ? problemOf(error) : say("hunt-needs-link")),
    isNewer(error) ? updateButton() : h("a", { href: "../make/" }, say("hunt-make-one")),
  );
}

function refresh(): void {
  // Another tab has started again, and the game in this one must not live on.
  if (playing && !saves.clock()) lockAgain();
  const request = { address: location.href, codes: saves.codes(), language: language() };
  askLatest("openHunt", request).then(draw, refuse);
}

export async function start(): Promise<void> {
  addEventListener("hashchange", () => location.reload());
  saves = HuntSaves.named(await ask("huntName", location.hash.slice(1)));
  addEventListener("message", ({ source, data }: MessageEvent<Told>) => {
    if (source !== playing?.frame.contentWindow || data.id !== playing.stage.id) return;
    // A lock whose solution was shown has its code too, and a lost board can be tried again.
    if (data.picklock !== "solved" && !data.code) return;
    saves.addCode(data.id, data.code ?? "");
    refresh();
  });
  byId("title").onclick = () => showTale(!!byId("tale").hidden);
  byId("again").onclick = startAgain;
  setInterval(() => shown && drawCountdown(shown, saves.clock()), 250);
  onChangeElsewhere(refresh);
  refresh();
}
