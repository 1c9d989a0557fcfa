import type { Frame } from "../../../generated/types";
import { say } from "../words/say";
import { type CardEvents, StepCard } from "./card";

interface WalkerEvents extends Pick<CardEvents, "teach"> {
  /** Another frame is on show. */
  turned(frame: Frame): void;
  /** What follows the last frame. */
  end: { offer: string; take(): void };
}

/** Walks through the steps of a solution, a frame at a time. */
export class Walker {
  readonly card: StepCard;
  private readonly frames: { frame: Frame; step: number }[];
  private place = 0;

  constructor(
    private readonly steps: Frame[][],
    private readonly events: WalkerEvents,
    ...corner: HTMLElement[]
  ) {
    this.frames = steps.flatMap((frames, step) => frames.map((frame) => ({ frame, step })));
    const forward = (): void => (this.isAtEnd ? events.end.take() : this.turnTo(this.place + 1));
    const back = (): void => this.turnTo(this.place - 1);
    this.card = new StepCard({ back, forward, teach: events.teach }, ...corner);
  }

  private get isAtEnd(): boolean {
    return this.place === this.frames.length - 1;
  }

  goToStep(step: number): void {
    this.turnTo(this.frames.findIndex((each) => each.step === step));
  }

  private turnTo(place: number): void {
    const shown = this.frames[place];
    if (!shown) return;
    this.place = place;
    this.card.draw({
      frame: shown.frame,
      title: "",
      count: say("walk-step", { step: shown.step + 1, all: this.steps.length }),
      canGoBack: place > 0,
      ...(this.isAtEnd && { offer: this.events.end.offer }),
    });
    this.events.turned(shown.frame);
  }
}
