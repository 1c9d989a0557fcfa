import { button, h, range, set } from "../../shared/ui/dom";
import { phrase } from "../../shared/words/phrase";
import { Drum } from "./drum";

export interface WheelEvents {
  /** Another symbol has come to the middle. */
  click(): void;
  /** The wheel has come to rest. */
  rest(): void;
  /** The middle was tapped. */
  tap(): void;
}

/** A mouse has to move this far before a press becomes a drag. */
const DRAG_PIXELS = 4;
/** A notch of a mouse wheel is at least this; a trackpad's small steps add up to it. */
const NOTCH_PIXELS = 40;
/** How long a released drag keeps its speed. */
const FLING_MS = 140;

/** One wheel of the lock: a spin button on a drum, and every way to turn it but touch. */
export class Wheel {
  readonly element: HTMLElement;
  readonly drum: Drum;

  /** `symbols` are this wheel's, in order, as indexes into the lock's `whole` alphabet. */
  constructor(
    number: number,
    readonly symbols: number[],
    whole: string[],
    events: WheelEvents,
  ) {
    const alphabet = symbols.map((symbol) => whole[symbol] ?? "");
    const announce = (): void => {
      const { value } = this.drum;
      set(this.drum.element, { "aria-valuenow": value, "aria-valuetext": alphabet[value] });
    };
    this.drum = new Drum(alphabet, announce, events);
    const { drum } = this;
    const last = alphabet.length - 1;
    set(drum.element, {
      role: "spinbutton",
      tabindex: 0,
      "aria-label": phrase("{markup-wheel}", number),
      "aria-valuemin": 0,
      "aria-valuemax": last,
    });
    announce();

    // A touch screen reader cannot send arrow keys.
    const steps = range(2).map((up) => {
      const attributes = {
        class: "unseen",
        tabindex: -1,
        "aria-label": phrase(up ? "{markup-wheel-up}" : "{markup-wheel-down}", number),
      };
      return button(attributes, () => drum.turnBy(up ? 1 : -1));
    });
    this.element = h("div", { class: "wheel" }, drum.element, ...steps);

    drum.element.onkeydown = (event) => {
      const step = { ArrowUp: 1, ArrowDown: -1, PageUp: 5, PageDown: -5 }[event.key];
      const end = { Home: 0, End: last }[event.key];
      if (step) drum.turnBy(step);
      else if (end !== undefined) drum.turnTo(end);
      else if (event.key === " ") events.tap();
      else return;
      event.preventDefault();
    };
    this.#followMouseWheel();
    this.#followPointer(events);
  }

  reset(symbol: number): void {
    this.drum.reset(this.symbols.indexOf(symbol));
  }

  /** Returns false if this wheel lacks the symbol. */
  turnTo(symbol: number): boolean {
    const place = this.symbols.indexOf(symbol);
    if (place >= 0) this.drum.turnTo(place);
    return place >= 0;
  }

  #followMouseWheel(): void {
    let pending = 0;
    const onWheel = (event: WheelEvent): void => {
      if (event.ctrlKey) return;
      event.preventDefault();
      pending += event.deltaY * (event.deltaMode ? NOTCH_PIXELS : 1);
      if (Math.abs(pending) >= NOTCH_PIXELS) {
        this.drum.turnBy(Math.sign(pending));
        pending = 0;
      }
    };
    this.drum.element.addEventListener("wheel", onWheel, { passive: false });
  }

  #followPointer(events: WheelEvents): void {
    const { drum } = this;
    const { element } = drum;
    let hasDragged = false;
    element.onpointerdown = (down) => {
      hasDragged = false;
      if (down.pointerType === "touch" || down.button) return;
      let previous = down;
      let speed = 0;
      element.setPointerCapture(down.pointerId);
      element.onpointermove = (move) => {
        hasDragged ||= Math.abs(move.clientY - down.clientY) > DRAG_PIXELS;
        if (!hasDragged) return;
        const pixels = previous.clientY - move.clientY;
        speed = (speed + pixels / Math.max(8, move.timeStamp - previous.timeStamp)) / 2;
        drum.drag(pixels);
        previous = move;
      };
      element.onpointerup = element.onpointercancel = (up) => {
        element.onpointermove = element.onpointerup = element.onpointercancel = null;
        if (hasDragged) drum.release(up.timeStamp - previous.timeStamp < 60 ? speed * FLING_MS : 0);
      };
    };
    element.onclick = ({ clientY }) => {
      if (hasDragged) return;
      const { top, height } = element.getBoundingClientRect();
      const step = Math.round((clientY - top - height / 2) / drum.rowHeight);
      if (step) drum.turnBy(step);
      else events.tap();
    };
  }
}
