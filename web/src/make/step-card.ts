// One part of a hunt: a line that says how it stands, and under that its form.

import type { ChainStep, LockKind } from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { withSymbols } from "../shared/reasoning/symbols";
import { button, fill, h, set } from "../shared/ui/dom";
import { stack } from "../shared/ui/parts";
import { say } from "../shared/words/say";
import { draft } from "./draft";
import * as form from "./fields";
import { LockPicker, symbolsField, wheelsField } from "./lock-picker";
import { lockPicture } from "./lock-pictures";

export class StepCard {
  readonly element: HTMLDetailsElement;
  private readonly picture = h("span");
  private readonly status = h("span", { class: "note", role: "status" });
  private readonly notes = form.note();
  private kind: LockKind | null = null;

  constructor(
    index: number,
    private readonly step: form.Slot<ChainStep>,
    events: { remove(): void; moveUp(): void },
  ) {
    const [number, lock] = [index + 1, form.within(step, "lock")];
    const name = say("make-part", { number });
    const action = (label: string, act: () => void) =>
      button({ class: "chip", "aria-label": say("make-on-part", { label, number }) }, act, label);
    const dealAgain = () => step.set({ ...step.get(), seed: randomSeed() });
    const again = action(say("make-deal-again"), dealAgain);

    const letters = wheelsField(lock);
    const symbols = symbolsField(lock);
    const picker = new LockPicker(lock, {
      // An earlier edition has no clues that suit every lock.
      onChoose: () => Object.assign(draft, { chainEdition: BUILT.lockEdition }),
      onFace: ({ kind }) => {
        this.kind = kind;
        letters.hidden = kind !== "word";
        this.drawPicture();
      },
    });
    const id = form.input(say("make-part-id"), form.within(step, "id"), form.VERBATIM);
    const hasId = () => !!step.get().id || id.contains(document.activeElement);
    const isBoard = () => step.get().tier !== null;
    const isLock = () => !isBoard() && !hasId();
    const tiers = [..."123456"].map((tier) => [tier]);

    const fields = stack(
      form.when(
        isLock,
        ...picker.parts,
        form.toggle(say("make-difficulty"), form.within(step, "difficulty"), form.LEVELS),
      ),
      form.when(
        isBoard,
        form.select(say("make-tier"), form.asText(form.within(step, "tier")), tiers),
      ),
      form.when(hasId, id),
      this.notes,
      form.area(say("make-story"), form.within(step, "story"), {
        rows: 2,
        placeholder: say("make-story-example"),
      }),
      form.input(say("make-message"), form.within(step, "message"), {
        placeholder: say("make-message-example"),
      }),
      form.when(isLock, form.tucked(say("make-own-lock"), symbols, letters)),
      form.row(
        again,
        ...(index ? [action(say("make-move-up"), events.moveUp)] : []),
        action(say("make-remove"), events.remove),
      ),
    );
    const heading = h("span", {}, h("strong", {}, name), this.status);
    // Parts of one name open one at a time.
    const looks = { class: "part fold", name: "part", "aria-label": name };
    this.element = h(
      "details",
      looks,
      h("summary", {}, h("span", { class: "about" }, this.picture, heading)),
      fields,
    );
    form.watch(() => {
      again.hidden = !!step.get().id;
      this.drawPicture();
    });
  }

  /** Shows the verdict on this part's puzzle. */
  tell(isGood: boolean, verdict: string, notes: string[]): void {
    set(this.element, { "data-flawed": !isGood });
    if (this.status.textContent !== verdict) fill(this.status, withSymbols(verdict));
    fill(this.notes, notes.join(" "));
  }

  private drawPicture(): void {
    const kind = this.step.get().tier === null ? (this.kind ?? "number") : "board";
    if (this.picture.dataset.kind === kind) return;
    this.picture.dataset.kind = kind;
    fill(this.picture, lockPicture(kind));
  }
}
