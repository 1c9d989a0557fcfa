import type { Frame, Idea } from "../../../generated/types";
import { button, fill, h, set } from "../ui/dom";
import { raiseShield } from "../ui/guard";
import { say } from "../words/say";
import { withSymbols } from "./symbols";

export interface CardEvents {
  back(): void;
  forward(): void;
  /** Without it, a technique's name is only a title. */
  teach?: ((idea: Idea) => void) | undefined;
}

interface Page {
  /** Or only words, where there is nothing to draw. */
  frame: Frame | string;
  /** The title, if the frame has no idea. */
  title: string;
  count: string;
  canGoBack: boolean;
  /** The main button's label, if it does more than go to the next line. `null` hides it. */
  offer?: string | null;
}

/** The words of one frame, and the way forward and back. */
export class StepCard {
  readonly element: HTMLElement;
  readonly main: HTMLElement;
  readonly actions: HTMLElement;
  private readonly idea: HTMLElement;
  private readonly count = h("span", { class: "step-count" });
  private readonly body = h("div", { class: "step-body", role: "status", tabindex: -1 });
  private readonly back: HTMLElement;
  private page: Page | undefined;

  constructor(
    private readonly events: CardEvents,
    ...corner: HTMLElement[]
  ) {
    const back = (): unknown => this.page?.canGoBack && events.back();
    const teach = (): unknown => this.shownIdea && events.teach?.(this.shownIdea);
    this.idea = button({ class: "idea" }, teach);
    this.back = button(
      { class: "pill back", "aria-label": say("walk-back"), "data-repeats": true },
      back,
      "‹",
    );
    this.main = button({ class: "pill main" }, events.forward);
    this.actions = h("div", { class: "actions" }, this.back, this.main);
    const head = h("div", { class: "step-head" }, this.idea, this.count, ...corner);
    this.element = h("div", { class: "step box" }, head, this.body, this.actions);
    this.element.onkeydown = (event) => {
      // An arrow only turns pages: it never takes up an offer, which may cost points.
      if (event.key === "ArrowRight" && this.page?.offer === undefined) events.forward();
      else if (event.key === "ArrowLeft") back();
      else return;
      event.preventDefault();
    };
  }

  private get shownIdea(): Idea | null {
    const frame = this.page?.frame;
    return typeof frame === "object" ? frame.idea : null;
  }

  focus(): void {
    (this.main.hidden ? this.body : this.main).focus({ preventScroll: true });
  }

  draw(page: Page): void {
    const { frame, title, count, canGoBack, offer } = page;
    const before = this.page;
    const hadFocus = document.activeElement === this.main;
    this.page = page;
    const idea = this.shownIdea;
    const teaches = !!idea && !!this.events.teach;
    fill(this.idea, idea?.title ?? title);
    set(this.idea, { disabled: !teaches, "aria-description": teaches && say("walk-opens-guide") });
    fill(this.count, count);
    if (frame !== before?.frame) fill(this.body, ...wordsOf(frame));
    const mood = typeof frame === "object" && frame.supposing && (frame.isClash ? "clash" : "case");
    set(this.element, { "data-mood": mood });
    set(this.back, { "aria-disabled": !canGoBack && "true" });
    // Quick taps may page through the lines, but must not run on into an offer that costs points.
    if (before && before.offer === undefined && offer !== undefined) raiseShield();
    fill(this.main, offer ?? say("walk-next"));
    set(this.main, { hidden: offer === null, "data-repeats": offer === undefined });
    if (hadFocus) this.focus();
  }
}

function wordsOf(frame: Frame | string): (HTMLElement | false)[] {
  if (typeof frame === "string") return [h("p", {}, withSymbols(frame))];
  const { supposing, text, shortlist } = frame;
  const codes = shortlist.map(([code, stands]) => h(stands ? "b" : "s", {}, withSymbols(code)));
  return [
    !!supposing && h("p", { class: "supposing" }, withSymbols(supposing)),
    h("p", {}, withSymbols(text)),
    codes.length > 0 && h("p", { class: "shortlist", "aria-hidden": "true" }, ...codes),
  ];
}
