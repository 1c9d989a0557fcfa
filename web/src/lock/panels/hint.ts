import type { Frame, ToldHint } from "../../../generated/types";
import { ask } from "../../shared/engine/tools";
import { StepCard } from "../../shared/reasoning/card";
import { button, fill, h, set } from "../../shared/ui/dom";
import { toastError } from "../../shared/ui/toast";
import { say } from "../../shared/words/say";
import { showGuide } from "../overlays";
import { closeButton, type Panel, type PanelHost } from "./panel";

interface Offer {
  label: string;
  take(): void;
}

/** A hint's question, then its reasoning a line at a time. Earlier hints lie a page back. */
export class HintPanel implements Panel {
  readonly name = "hint";
  readonly content: HTMLElement[];
  private readonly card: StepCard;
  private readonly aside = button({ class: "pill" }, () => this.sideOffer()?.take());
  private readonly giveUp = button({ class: "link" }, () => this.askIfSure(true));
  private readonly confirm = button({ class: "pill" }, () => this.host.session.move("reveal"));
  private readonly cancel = button({ class: "pill main" }, () => this.askIfSure(false));
  private readonly answers = h("div", { class: "actions" }, this.confirm, this.cancel);
  /** The hint on show. Without one, the card says what hints are. */
  private shown: (ToldHint & { index: number; isExplained: boolean }) | undefined;
  private place = 0;
  private notes: string;
  private isBusy = false;
  private isSure = false;

  constructor(private readonly host: PanelHost) {
    const events = { back: () => this.back(), forward: () => this.forward(), teach: showGuide };
    this.card = new StepCard(events, this.giveUp, closeButton(host));
    this.card.main.before(this.aside);
    this.card.element.append(this.answers);
    this.content = [this.card.element];
    fill(this.giveUp, say("help-solution"));
    fill(this.cancel, say("help-cancel"));
    this.notes = JSON.stringify(this.screen.notes);
    // The first question costs a star, so it waits for a tap of its own.
    if (this.screen.hints.length > 0 && this.screen.hintCost !== null) this.goToQuestion();
  }

  private get screen() {
    return this.host.session.screen;
  }

  focus(): void {
    this.card.focus();
  }

  draw(): Frame | undefined {
    this.followGame();
    const { hints, hintCost, points, live, isFree } = this.screen;
    const { shown, isSure } = this;
    const [frame, offer, side] = [shown?.frames[this.place], this.offer(), this.sideOffer()];
    const cost = isFree ? 0 : (points ?? 0);
    this.card.draw({
      frame: isSure ? say("help-give-up", { cost }) : (frame ?? this.restingWords()),
      title: say("help-title"),
      count: isSure ? "" : this.progress(),
      canGoBack: this.place > 0 || (shown?.index ?? hints.length) > 0,
      ...(offer && { offer: offer.label }),
    });
    fill(this.confirm, say("help-show-solution", { cost }));
    fill(this.aside, side?.label);
    set(this.card.main, { "aria-busy": this.isBusy && "true" });
    this.aside.hidden = !side;
    this.card.actions.hidden = isSure;
    this.answers.hidden = !isSure;
    this.giveUp.hidden = isSure || this.place > 0 || (hintCost === null && !live);
    return frame;
  }

  /** What the main button does, unless it only turns the page. */
  private offer(): Offer | undefined {
    const { shown, screen, host } = this;
    const hint = screen.hints[shown?.index ?? -1];
    const isLatest = !shown || [screen.openHint, screen.hints.length - 1].includes(shown.index);
    if (shown && (!isLatest || this.place < shown.frames.length - 1)) return undefined;
    if (screen.hintCost === null)
      return { label: say("help-to-lock"), take: () => host.showLock() };
    if (!shown || !hint || hint.isAnswered) {
      const label = say("help-ask", { count: screen.hints.length });
      return { label, take: () => this.goToQuestion() };
    }
    if (hint.isExplained) return { label: say("help-note"), take: () => this.note(shown.index) };
    const label = say("help-explain", { cost: screen.hintCost });
    return { label, take: () => this.explain(shown.index) };
  }

  /** The second button: start the What if that the question suggests, or stop reading. */
  private sideOffer(): Offer | undefined {
    const { shown, screen, host } = this;
    const question = shown?.frames[0];
    if (!shown || !question || screen.hints[shown.index]?.isAnswered) return undefined;
    if (this.place > 0) {
      const isLast = this.place === shown.frames.length - 1;
      return isLast ? undefined : { label: say("help-stop"), take: () => host.close() };
    }
    if (shown.supposed.length === 0 || screen.isSupposing) return undefined;
    return { label: say("help-suppose"), take: () => host.suppose(shown.supposed, question) };
  }

  private progress(): string {
    const { shown, screen, place } = this;
    if (!shown) return "";
    const lines = shown.frames.length - 1;
    if (place > 0) return lines > 1 ? `${place}/${lines}` : "";
    const isFound = screen.hints[shown.index]?.isAnswered && !shown.isExplained && !screen.live;
    return isFound ? say("help-answered") : "";
  }

  /**
   * Returns to the question after a new mark, which a frame's notes would hide. Drops the hint if
   * another tab has since paid for its explanation.
   */
  private followGame(): void {
    const { shown, screen } = this;
    const notes = JSON.stringify(screen.notes);
    if (notes !== this.notes) this.place = 0;
    this.notes = notes;
    const isStale = shown && screen.hints[shown.index]?.isExplained !== shown.isExplained;
    if (isStale && !this.isBusy) [this.shown, this.place] = [undefined, 0];
  }

  private restingWords(): string {
    const { hintCost, spelled, live, pins, points, isFlawless, isFree } = this.screen;
    if (hintCost === null && live) return say("help-only-a-try");
    if (hintCost === null)
      return pins ? say("pins-hint-done") : say("help-spelled", { code: `${spelled}` });
    if (points === null) return say("help-about-unscored");
    return isFlawless && !isFree ? say("help-about-star") : say("help-about");
  }

  private back(): void {
    const earlier = (this.shown?.index ?? this.screen.hints.length) - 1;
    if (this.place > 0) this.turnBy(-1);
    else this.whileBusy(() => this.load(earlier));
  }

  private forward(): void {
    const [shown, offer] = [this.shown, this.offer()];
    if (this.isBusy) return;
    if (offer) offer.take();
    else if (shown && this.place < shown.frames.length - 1) this.turnBy(1);
    else if (shown) this.whileBusy(() => this.load(shown.index + 1));
  }

  private turnBy(frames: number): void {
    const hadFocus = document.activeElement === this.aside;
    this.place += frames;
    this.host.draw();
    if (hadFocus) this.focus();
  }

  private goToQuestion(): void {
    this.whileBusy(async () => {
      if (this.screen.openHint === null) await this.host.session.takeHint();
      await this.load(this.screen.openHint ?? -1);
    });
  }

  private explain(index: number): void {
    this.whileBusy(async () => {
      this.host.session.move({ explain: index });
      await this.load(index);
      this.place = 1;
    });
  }

  /** Writes a hint's conclusion into the notes, and closes the card unless a pin is left to set. */
  private note(index: number): void {
    this.shown = undefined;
    this.host.session.move({ conclude: index });
    if (this.screen.hintCost !== null) this.host.close();
    else if (!this.screen.pins) this.host.showLock();
  }

  /** A save holds no words, so the worker gives a hint's frames whenever they are needed. */
  private async load(index: number): Promise<void> {
    const { save, hints } = this.screen;
    const hint = hints[index];
    if (!hint) return;
    const told = await ask("tellHint", { save, index });
    [this.shown, this.place] = [{ ...told, index, isExplained: hint.isExplained }, 0];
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
