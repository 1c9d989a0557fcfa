// Pin by pin: the cut-away lock, the rack on which a pin is set, and a slip among the clues.

import type { CounterExample } from "../../../generated/types";
import type { Cue } from "../../shared/device/sound";
import { tile, tilesOf } from "../../shared/reasoning/clue";
import { giveFocus, reveal } from "../../shared/ui/attention";
import { button, byId, fill, h, isCharacter, isGameKey, set } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import type { Session } from "../session";
import type { Stage } from "../stage/stage";
import { Cutaway } from "./cutaway";
import { type Claim, Rack } from "./rack";

/** In semitones, so that the pins climb a scale to the last. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26];

function click(pin: number): Cue {
  const pitch = 392 * 2 ** ((SCALE[pin] ?? 0) / 12);
  return {
    tones: [
      { pitch: 2400, slideTo: 500, length: 0.03, wave: "square", volume: 0.06 },
      { pitch, length: 0.45, after: 0.04 },
    ],
    buzz: [18],
  };
}

/** Everything that a pin by pin game adds to the stage. */
export class Picker {
  private readonly cutaway: Cutaway;
  private readonly rack: Rack;
  private readonly listening = new AbortController();
  private picked: number | undefined;
  private counter: CounterExample | undefined;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
    private readonly cue: (cue: Cue) => void,
  ) {
    this.cutaway = new Cutaway(session.screen);
    this.rack = new Rack(session.screen.lock, {
      pick: (symbol) => this.pick(symbol),
      claim: (claim) => this.claim(claim),
    });
    byId("wheels").before(this.cutaway.element);
    byId("bay").after(this.rack.element);
    set(byId("stage"), { "data-pins": true });
    // Captured, so that the stage does not take the key to turn a wheel.
    const { signal } = this.listening;
    addEventListener("keydown", (event) => this.type(event), { capture: true, signal });
  }

  remove(): void {
    this.cutaway.element.remove();
    this.rack.element.remove();
    set(byId("stage"), { "data-pins": false });
    this.listening.abort();
  }

  draw(): void {
    const { screen } = this.session;
    this.cutaway.draw(screen);
    this.rack.draw(screen, this.picked);
    for (const [index, row] of this.stage.clues.entries()) {
      const guess = screen.lock.clues[index]?.guess ?? [];
      for (const [wheel, element] of tilesOf(row).entries())
        set(element, { "data-picked": guess[wheel] === this.picked });
    }
    this.drawCounter(screen.wrongTry?.counter ?? undefined);
  }

  /** After a wrong claim, shows a code that disproves it, in the row of the next clue. */
  private drawCounter(counter: CounterExample | undefined): void {
    const place = byId("clues").querySelector(".to-come");
    if (counter === this.counter || !place) return;
    this.counter = counter;
    const { alphabet } = this.session.screen.lock;
    const row = (code: number[]) =>
      button(
        { class: "clue counter", "aria-description": say("pins-put-away") },
        () => this.session.move("look"),
        h("span", { class: "number" }, "?"),
        h("span", { class: "tiles" }, ...code.map((symbol) => tile(alphabet[symbol]))),
        h("span", {}, say("pins-fits-too")),
        h("b", {}, "✕"),
      );
    fill(place, counter && row(counter.code));
    set(place, { "aria-hidden": !counter && "true" });
    reveal(place);
  }

  private pick(symbol: number | undefined): void {
    this.picked = symbol;
    if (this.session.screen.wrongTry) this.session.move("look");
    else this.draw();
  }

  private claim({ isThere, wheel }: Claim): void {
    const setSoFar = (): number =>
      this.session.screen.pins?.pins.filter((pin) => pin.isSet).length ?? 0;
    const [symbol, before] = [this.picked, setSoFar()];
    if (symbol === undefined) return;
    this.picked = undefined;
    this.session.move({ pin: { isThere, wheel, symbol } });
    if (setSoFar() > before) this.cue(click(before));
  }

  private type(event: KeyboardEvent): void {
    if (!isGameKey(event) || this.session.screen.ending) return;
    if (event.key === "Escape") this.pick(undefined);
    if (!isCharacter(event)) return;
    event.preventDefault();
    const meant = this.stage.wheels.map((_, wheel) => this.stage.symbolFor(event, wheel));
    const symbol = meant.find((it) => it >= 0);
    if (symbol === undefined) this.rack.pressShortcut(event.key);
    else {
      this.pick(symbol);
      giveFocus(this.rack.symbols[symbol]);
    }
  }
}
