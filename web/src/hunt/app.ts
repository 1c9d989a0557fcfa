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
import { toastWithBriefUndo } from "../shared/ui/toast";
import { HuntSaves } from "./saves";
import { tale } from "./tale";

let saves: HuntSaves;
let shown: HuntView | undefined;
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
  byId("tale").scrollTop = byId("tale").scrollHeight;
}

function play(stage: StageView): void {
  wayBack?.remove();
  if (playing?.stage.id !== stage.id) {
    const src = SITE_ROOT + stage.address;
    saves.copySettings();
    playing = { stage, frame: h("iframe", { src, title: stage.name, "data-saves": saves.prefix }) };
    fill(byId("puzzle"), playing.frame);
  }
  keepPlace();
  showTale(false);
}

function keepPlace(): void {
  const next = shown?.stages.find((stage) => stage.message === null);
  saves.keepPlace(
    shown && next && { title: shown.title, part: next.name, fragment: location.hash },
  );
}

function startAgain(): void {
  playing = undefined;
  fill(byId("puzzle"));
  const undo = saves.clear();
  refresh();
  wayBack = toastWithBriefUndo("The hunt is locked again.", () => {
    undo();
    refresh();
  });
}

function draw(hunt: HuntView): void {
  if (JSON.stringify(hunt) === JSON.stringify(shown)) return;
  shown = hunt;
  const opened = hunt.stages.filter((stage) => stage.message !== null).length;
  document.title = `${hunt.title} · Picklock`;
  fill(byId("title"), hunt.title);
  set(byId("trail"), { "aria-label": `${opened} of ${hunt.length} opened` });
  fill(byId("trail"), ...range(hunt.length).map((at) => h("i", { class: at < opened && "open" })));
  set(byId("tale"), { lang: hunt.language });
  fill(byId("tale"), tale(hunt, { play, startAgain }));
  if (opened) keepPlace();
  showTale(playing ? "after" : true);
}

function refresh(): void {
  askLatest("openHunt", { address: location.href, codes: saves.codes() }).then(draw, (error) => {
    const problem = location.hash
      ? problemOf(error)
      : "A hunt opens from the link that its host sends.";
    fill(
      byId("tale"),
      h("p", { role: "alert" }, problem),
      isNewer(error) ? updateButton() : h("a", { href: "../make/" }, "Make a hunt"),
    );
  });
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
  onChangeElsewhere(refresh);
  refresh();
}
