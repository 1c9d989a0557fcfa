import type { LockScreen } from "../../../generated/types";
import { byId, fill, h, range, replay, set } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";

/** The inside of the case: a sprung pin for each stage, above a window for each wheel. */
export class Cutaway {
  readonly element: HTMLElement;
  private readonly pins: HTMLElement[];
  private readonly windows: HTMLElement[];
  private setSoFar: number | undefined;

  constructor({ lock, pins }: LockScreen) {
    this.pins = (pins?.pins ?? []).map(() => h("div", { class: "pin" }, h("i"), h("b")));
    this.windows = range(lock.wheels).map(() => h("div", { class: "window" }));
    this.element = h(
      "div",
      { class: "cutaway", role: "img" },
      h("div", { class: "chambers" }, ...this.pins),
      h("div", { class: "windows" }, ...this.windows),
    );
  }

  draw({ lock, pins: view, notes, ending }: LockScreen): void {
    const pins = view?.pins ?? [];
    const count = pins.filter((pin) => pin.isSet).length;
    for (const [index, element] of this.pins.entries()) {
      const pin = pins[index];
      set(element, {
        "data-state": pin?.isSet ? "set" : index === count && !ending && "binding",
        "data-flaw": pin?.hasSlipped ? "slip" : pin?.isHinted && "hint",
      });
    }
    const code = this.windows.map((element, wheel) => {
      const placed = notes[wheel + 1]?.findIndex((note) => note.isPinned && note.mark === "in");
      const symbol = lock.alphabet[ending?.answer[wheel] ?? placed ?? -1];
      fill(element, symbol);
      set(element, { "data-symbol": symbol });
      return symbol ?? "?";
    });
    const label = say("pins-cutaway", { set: count, count: pins.length, code: code.join(", ") });
    set(this.element, { "aria-label": label });

    const hasp = byId("lock");
    hasp.style.setProperty("--strain", `${count / pins.length}`);
    if (count > (this.setSoFar ?? count) && !ending) {
      hasp.classList.remove("rattle");
      replay(hasp, "straining");
    } else if (this.setSoFar === undefined) hasp.classList.remove("straining");
    this.setSoFar = count;
  }
}
