import { allowsMotion } from "../../shared/device/settings";
import { h, range } from "../../shared/ui/dom";
import type { WheelEvents } from "./wheel";

type Motion = "none" | "native" | "drag" | "glide";

/** Enough that the hardest flick ends before the list does. */
const MIN_ROWS = 240;
/** Where `scrollend` is missing, this long without scrolling counts as rest. */
const QUIET_MS = 150;
/** A glide covers about two thirds of its way in this time. */
const GLIDE_MS = 55;

/**
 * An endless, snapping list of symbols. A finger scrolls it natively; everything else drives it
 * from here with snapping off. The symbol lives in `target`, never in the scroll offset, which is
 * lost whenever the drum is resized or hidden.
 */
export class Drum {
  readonly element: HTMLElement;
  readonly rows: HTMLElement[];
  rowHeight = 0;
  readonly #length: number;
  readonly #middle: number;
  /** The row that is, or is about to be, in the middle. */
  #target: number;
  /** Where the drum is, in rows. */
  #position: number;
  #motion: Motion = "none";
  #isTouched = false;
  #timer = 0;
  #frame = 0;
  #waiting: (() => void)[] = [];

  constructor(
    alphabet: string[],
    private readonly onChange: () => void,
    private readonly events: WheelEvents,
  ) {
    this.#length = alphabet.length;
    this.#middle = this.#length * Math.ceil(MIN_ROWS / 2 / this.#length);
    this.#target = this.#position = this.#middle;
    const row = (symbol: string | undefined) =>
      h("div", { "aria-hidden": "true" }, h("b", { "data-symbol": symbol }, symbol));
    this.rows = range(2 * this.#middle + this.#length).map((index) =>
      row(alphabet[index % this.#length]),
    );
    this.element = h("div", { class: "drum" }, ...this.rows);

    this.element.onscroll = () => this.#followScroll();
    this.element.addEventListener("scrollend", () => this.#endScroll());
    for (const type of ["touchstart", "touchend", "touchcancel"] as const) {
      const onTouch = ({ targetTouches }: TouchEvent): void => {
        this.#isTouched = targetTouches.length > 0;
        if (this.#motion === "glide") this.#rest();
        this.#awaitQuiet();
      };
      this.element.addEventListener(type, onTouch, { passive: true });
    }
    new ResizeObserver(() => this.#measure()).observe(this.element);
  }

  get value(): number {
    return this.#target % this.#length;
  }

  /** Resolves once the symbol that shows is the one that stays. */
  settled(): Promise<void> {
    const isLoose = this.#motion === "native" || this.#motion === "drag";
    return isLoose ? new Promise((resolve) => this.#waiting.push(resolve)) : Promise.resolve();
  }

  /** Jumps to a symbol, without animation or sound. */
  reset(symbol: number): void {
    this.#aim(this.#middle + symbol);
    this.#show(this.#target);
  }

  turnBy(steps: number): void {
    // A held key never lets the drum rest, so it is brought back towards the middle here.
    const laps = this.#length * Math.trunc((this.#target - this.#middle) / this.#length);
    this.#position -= laps;
    this.#glideTo(this.#target - laps + steps);
  }

  /** Turns the short way round. */
  turnTo(symbol: number): void {
    const ahead = (symbol - this.value + this.#length) % this.#length;
    this.turnBy(ahead > this.#length / 2 ? ahead - this.#length : ahead);
  }

  drag(pixels: number): void {
    this.#drive("drag");
    this.#show(this.#position + pixels / this.rowHeight);
    this.#aim(Math.round(this.#position));
  }

  release(flingPixels: number): void {
    this.#glideTo(Math.round(this.#position + flingPixels / this.rowHeight));
  }

  #drive(motion: Motion): void {
    cancelAnimationFrame(this.#frame);
    this.#motion = motion;
    this.element.classList.toggle("driven", motion === "drag" || motion === "glide");
  }

  #aim(row: number): void {
    this.#target = Math.max(0, Math.min(this.rows.length - 1, row));
    this.onChange();
  }

  #glideTo(row: number): void {
    this.#drive("glide");
    this.#aim(row);
    let before = performance.now();
    const step = (): void => {
      const now = performance.now();
      const gap = (this.#target - this.#position) * Math.exp((before - now) / GLIDE_MS);
      before = now;
      if (Math.abs(gap) < 0.02 || !allowsMotion()) this.#rest();
      else {
        this.#show(this.#target - gap);
        this.#frame = requestAnimationFrame(step);
      }
    };
    step();
  }

  #rest(): void {
    this.#show(this.#target);
    // Only at rest: iOS misbehaves if the offset is set while it coasts.
    this.reset(this.value);
    this.#drive("none");
    this.events.rest();
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** The scroll offset that puts row 0 in the middle. */
  get #origin(): number {
    return (this.rowHeight - this.element.clientHeight) / 2;
  }

  #show(position: number): void {
    this.element.scrollTop = this.#origin + position * this.rowHeight;
    this.#curve(position);
  }

  /** Flattens the symbols that are rolling out of sight. */
  #curve(position: number): void {
    const nearest = Math.round(position);
    if ((nearest - Math.round(this.#position)) % this.#length && this.#motion !== "none")
      this.events.click();
    this.#position = position;
    for (let row = nearest - 2; row <= nearest + 2; row++) {
      const height = Math.max(0.2, Math.cos((row - position) * 0.85));
      const symbol = this.rows[row]?.firstChild as HTMLElement | undefined;
      symbol?.style.setProperty("scale", `1 ${height}`);
    }
  }

  /** Returns whether the size had changed, in which case the scroll offset means nothing. */
  #measure(): boolean {
    const rowHeight = this.element.scrollHeight / this.rows.length;
    // A face that arrives may add a pixel to the whole list, which must not end a spin.
    const hasChanged = Math.abs(rowHeight - this.rowHeight) > 0.02;
    this.rowHeight = rowHeight;
    if (hasChanged) this.#show(this.#target);
    return hasChanged || !rowHeight;
  }

  #followScroll(): void {
    if (this.#motion === "drag" || this.#motion === "glide" || this.#measure()) return;
    const position = (this.element.scrollTop - this.#origin) / this.rowHeight;
    if (this.#motion === "none" && Math.abs(position - this.#target) < 0.1) return;
    this.#motion = "native";
    this.#curve(position);
    this.#aim(Math.round(position));
    this.#awaitQuiet();
  }

  #awaitQuiet(): void {
    clearTimeout(this.#timer);
    const position = this.#position;
    // A busy page hears of scrolling late, so it waits one more frame before trusting the quiet.
    const confirm = () =>
      requestAnimationFrame(() => position === this.#position && this.#endScroll());
    this.#timer = setTimeout(confirm, QUIET_MS);
  }

  #endScroll(): void {
    if (this.#motion === "native" && !this.#isTouched) this.#glideTo(this.#target);
  }
}
