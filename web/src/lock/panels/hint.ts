import type { Frame } from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { StepCard } from "../../shared/reasoning/card";
import { button, fill, h, set } from "../../shared/ui/dom";
import { toastError } from "../../shared/ui/toast";
import { say } from "../../shared/words/say";
import { showGuide } from "../overlays";
import { closeButton, type Panel, type PanelHost } from "./panel";

/** What the button offers, by the number of stages that the open hint shows. */
const OFFERS = ["Where to look", "What follows", "Why", "Note it again"];

/** Pages through every hint that was paid for, and offers the next stage after the open one. */
export class HintPanel implements Panel {
  readonly name = "hint";
  readonly content: HTMLElement[];
  private readonly card: StepCard;
  private readonly knew = button({ class: "pill" }, () => this.take(true), "I knew that");
  private readonly giveUp = button({ class: "link" }, () => this.askIfSure(true), "Solution");
  private readonly confirm = button({ class: "pill" }, () => this.host.session.move("reveal"));
  private readonly cancel = button({ class: "pill main" }, () => this.askIfSure(false), "Cancel");
  private readonly answers = h("div", { class: "actions" }, this.confirm, this.cancel);
  /** The hint on show. Without one, the card says what hints are. */
  private shown: { index: number; stage: number; frames: Frame[] } | undefined;
  private place = 0;
  private notes: string;
  private isBusy = false;
  private isSure = false;

  constructor(private readonly host: PanelHost) {
    const events = { back: () => this.back(), forward: () => this.forward(), teach: showGuide };
    this.card = new StepCard(events, this.giveUp, closeButton(host));
    this.card.main.before(this.knew);
    this.card.element.append(this.answers);
    this.content = [this.card.element];
    this.notes = JSON.stringify(this.screen.notes);
    const { openHint } = this.screen;
    if (openHint !== null) this.whileBusy(() => this.load(openHint, "latest"));
  }

  private get screen() {
    return this.host.session.screen;
  }

  /** Whether the card is on the last frame of a hint that the next stage or hint would follow. */
  private get isAtOffer(): boolean {
    const { shown, screen } = this;
    if (!shown) return true;
    const isLatest = [screen.openHint, screen.hints.length - 1].includes(shown.index);
    return isLatest && this.place === shown.frames.length - 1;
  }

  focus(): void {
    this.card.focus();
  }

  draw(): Frame | undefined {
    this.followGame();
    const { hints, openHint, hintCost, points, live } = this.screen;
    const isFree = this.screen.isFree || points === null;
    const { shown, isAtOffer, isSure } = this;
    const frame = shown?.frames[this.place];
    const open = hints[openHint ?? -1];
    const first = live ? "Get a hint" : OFFERS[0];
    const stage = open ? OFFERS[open.stage] : hints.length ? "Next hint" : first;
    const offer =
      hintCost === null ? "To the lock" : `${stage} (${hintCost ? `−${hintCost}` : "free"})`;
    const warning = `Give up and see the code?${isFree ? "" : " This lock will score nothing."}`;
    this.card.draw({
      frame: isSure ? warning : (frame ?? this.restingWords()),
      title: "Hint",
      count:
        shown && shown.frames.length > 2 && !isSure
          ? `${this.place + 1}/${shown.frames.length}`
          : "",
      canGoBack: this.place > 0 || (shown?.index ?? hints.length) > 0,
      ...(isAtOffer && { offer }),
    });
    fill(this.confirm, isFree ? "Show it" : `Show it (−${points})`);
    set(this.card.main, { "aria-busy": this.isBusy && "true" });
    this.card.actions.hidden = isSure;
    this.answers.hidden = !isSure;
    this.giveUp.hidden = isSure || (hintCost === null && !live);
    this.knew.hidden = !(isAtOffer && shown?.index === openHint && open?.canSkip);
    return frame;
  }

  /** A frame's notes would hide a mark that the player has just made, and another tab can pay on. */
  private followGame(): void {
    const { shown, screen } = this;
    const notes = JSON.stringify(screen.notes);
    const hidesMark = notes !== this.notes && !!shown?.frames[this.place]?.notes;
    const isStale = !!shown && screen.hints[shown.index]?.stage !== shown.stage;
    if (!this.isBusy && (hidesMark || isStale)) [this.shown, this.place] = [undefined, 0];
    this.notes = notes;
  }

  private restingWords(): string {
    const { hintCost, spelled, hints, live, points } = this.screen;
    if (live)
      return `A hint shows what follows from your tries, or else the best next one.${points === null ? " A game with hints sets no best." : ""}`;
    if (hintCost === null && this.screen.pins) return say("pins-hint-done");
    if (hintCost === null)
      return `Your notes spell ${spelled}. All that is left is to open the lock.`;
    const more = hints.length
      ? "Go back to read a hint again, for free."
      : "It shows where to look, then what follows, then why.";
    return `A hint starts from your own notes. ${more}`;
  }

  private back(): void {
    const earlier = (this.shown?.index ?? this.screen.hints.length) - 1;
    if (this.place > 0) this.turnBy(-1);
    else this.whileBusy(() => this.load(earlier, "first"));
  }

  private forward(): void {
    const { shown } = this;
    if (shown && this.place < shown.frames.length - 1) this.turnBy(1);
    else if (shown && !this.isAtOffer) this.whileBusy(() => this.load(shown.index + 1, "first"));
    else if (this.screen.hintCost === null) this.host.showLock();
    else this.take(false);
  }

  private turnBy(frames: number): void {
    this.place += frames;
    this.host.draw();
  }

  private take(skip: boolean): void {
    this.whileBusy(async () => {
      const continued = skip ? null : this.screen.openHint;
      await this.host.session.takeHint(skip);
      await this.load(continued ?? this.screen.hints.length - 1, "latest");
      if (skip) this.focus();
    });
  }

  /** A save holds no words, so the worker gives a hint's frames whenever they are needed. */
  private async load(index: number, part: "first" | "latest"): Promise<void> {
    const { save, hints } = this.screen;
    const stage = hints[index]?.stage;
    if (!stage) return;
    this.shown = { index, stage, frames: await ask("hintFrames", { save, index }) };
    this.place = part === "first" ? 0 : Math.min(stage, this.shown.frames.length) - 1;
  }

  private async whileBusy(work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    set(this.card.main, { "aria-busy": "true" });
    await work().catch(toastError);
    this.isBusy = false;
    this.host.draw();
  }

  private askIfSure(isAsking: boolean): void {
    this.isSure = isAsking;
    this.host.draw();
    (isAsking ? this.cancel : this.giveUp).focus();
  }
}
