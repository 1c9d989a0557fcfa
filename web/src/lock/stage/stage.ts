import type { LockView } from "../../../generated/types";
import { clueRow, symbolsOn } from "../../shared/reasoning/clue";
import {
  byId,
  digitOf,
  fill,
  h,
  isCharacter,
  isGameKey,
  range,
  replay,
  set,
} from "../../shared/ui/dom";
import { phrase } from "../../shared/words/phrase";
import { Wheel } from "./wheel";

interface StageEvents {
  open(dial: number[]): void;
  click?(): void;
  rest?(): void;
  tap?(wheel: number): void;
  /** A symbol was typed, and is about to turn a wheel. */
  type?(): void;
}

/** The clues and the lock: all that is needed to play, with or without the engine. */
export class Stage {
  events: StageEvents = { open() {} };
  wheels: Wheel[] = [];
  clues: HTMLElement[] = [];
  /** The symbol that a key means at a wheel, or -1. The first lock has digits; then the engine says. */
  symbolFor = (event: KeyboardEvent, _wheel: number): number =>
    this.#alphabet.indexOf(digitOf(event) ?? event.key);
  #isOpened = false;
  #alphabet: string[] = [];
  readonly #lock = byId("lock");

  constructor() {
    byId("open").onclick = () => this.#pull();
    document.addEventListener("keydown", (event) => isGameKey(event) && this.#type(event));
  }

  show(lock: LockView): void {
    this.#alphabet = lock.alphabet;
    this.showClues(lock);
    this.wheels = range(lock.wheels).map(
      (wheel) =>
        new Wheel(wheel + 1, symbolsOn(lock, wheel), lock.alphabet, {
          click: () => this.events.click?.(),
          rest: () => this.events.rest?.(),
          tap: () => this.events.tap?.(wheel),
        }),
    );
    const stage = byId("stage");
    stage.style.setProperty("--wheels", `${lock.wheels}`);
    stage.hidden = false;
    fill(byId("summary"), lock.summary);
    fill(byId("wheels"), ...this.wheels.map((wheel) => wheel.element));
    this.#lock.classList.remove("rattle");
    this.setOpened(false);
  }

  showClues(lock: LockView): void {
    this.clues = lock.clues.map((clue, index) => clueRow(lock, clue, index));
    byId("stage").style.setProperty("--count", `${lock.clues.length}`);
    fill(byId("clues"), ...this.clues.map((clue) => h("li", {}, clue)));
  }

  get dial(): number[] {
    return this.wheels.map(({ symbols, drum }) => symbols[drum.value] ?? 0);
  }

  say(message: string | Node, tone?: "bad"): void {
    fill(byId("say"), message);
    set(byId("say"), { "data-tone": tone });
  }

  rattle(): void {
    replay(this.#lock, "rattle");
  }

  setOpened(isOpened: boolean): void {
    this.#isOpened = isOpened;
    this.#lock.classList.toggle("opened", isOpened);
    byId("wheels").inert = isOpened;
    fill(byId("open"), isOpened ? h("span", {}, "✓") : phrase("{markup-open}"));
    set(byId("open"), { "aria-label": isOpened && phrase("{markup-opened}") });
  }

  /** Turns a wheel to the symbol that a key means. If it has none, says so and returns false. */
  typeAt(wheel: number, event: KeyboardEvent): boolean {
    const isTurned = !!this.wheels[wheel]?.turnTo(this.symbolFor(event, wheel));
    if (!isTurned) this.say(phrase("{markup-wheel-lacks}", wheel + 1, event.key.toUpperCase()));
    return isTurned;
  }

  async #pull(): Promise<void> {
    const { wheels } = this;
    await Promise.all(wheels.map((wheel) => wheel.drum.settled()));
    if (wheels === this.wheels && !this.#isOpened) this.events.open(this.dial);
  }

  /** Typing fills the wheels from the focused one, or from the first. */
  #type(event: KeyboardEvent): void {
    const { key } = event;
    const focused = this.wheels.findIndex((wheel) => wheel.drum.element === event.target);
    const wheel = Math.max(focused, 0);
    const step = { ArrowLeft: -1, Backspace: -1, ArrowRight: 1 }[key];
    if (this.#isOpened) return;
    if (isCharacter(event)) {
      this.events.type?.();
      if (!this.typeAt(wheel, event)) return;
      // After the last wheel comes Open, so a fresh code starts at the first again.
      (this.wheels[wheel + 1]?.drum.element ?? byId("open")).focus();
    } else if (key === "Backspace" && event.target === byId("open"))
      this.wheels.at(-1)?.drum.element.focus();
    else if (focused < 0) return;
    else if (key === "Enter") this.#pull();
    else if (step) this.wheels[focused + step]?.drum.element.focus();
    else return;
    event.preventDefault();
  }
}
