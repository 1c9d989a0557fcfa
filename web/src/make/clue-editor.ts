// Clues written by hand, with a true example of each kind a tap away.

import type { Made, Rewrite } from "../../generated/types";
import { button, h, set } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import { type Draft, draft } from "./draft";
import { bound, change, note, row, slot, VERBATIM, watch } from "./fields";

type Clues = Pick<Draft, "clues" | "cluesId">;

export class ClueEditor {
  readonly parts: HTMLElement[];
  private dealt: Rewrite | null = null;
  private readonly box = h("textarea", { ...VERBATIM, rows: 7 });
  private readonly templates = BUILT.clueKinds.map((kind) => {
    const label = say("clue-kind", { kind });
    return { kind, chip: h("button", { class: "chip", hidden: true }, `+ ${label}`) };
  });
  private readonly undo = button(
    { class: "chip", disabled: true, "data-repeats": true },
    () => this.stepBack(),
    say("make-undo"),
  );
  /** The clues before each tap, which the browser's own undo knows nothing of. */
  private readonly earlier: Clues[] = [];

  constructor() {
    const clear = button(
      { class: "chip" },
      () => this.replace({ clues: "", cluesId: "" }),
      say("make-clear"),
    );
    const restart = button(
      { class: "chip" },
      () => this.startFromDealt(),
      say("make-use-dealt-clues"),
    );
    watch(() => set(restart, { hidden: !this.dealt || this.dealt.text === draft.clues }));
    this.parts = [
      note(say("make-editor-note")),
      row(...this.templates.map(({ chip }) => chip), clear, restart, this.undo),
      bound(say("make-editor"), slot("clues"), this.box),
    ];
    this.box.oninput = () => change({ clues: this.box.value, cluesId: "" });
  }

  /** The lock that was last dealt, to start from. */
  offer(dealt: Rewrite | null): void {
    this.dealt = dealt;
  }

  /** Starts from the dealt clues, unless the host has any of their own. */
  enter(): void {
    const isEdited = draft.clues.trim() && draft.clues !== draft.dealtClues;
    const { text, id } = (!isEdited && this.dealt) || {};
    change({
      writesClues: true,
      ...(text && id && { clues: text, cluesId: id, dealtClues: text }),
    });
    this.box.scrollIntoView({ block: "nearest" });
  }

  /** Gives the buttons that act on the verdict. */
  show({ examples, offers }: Made): HTMLElement[] {
    for (const { kind, chip } of this.templates) {
      const example = examples.find((each) => each.kind === kind);
      set(chip, { hidden: !example });
      chip.onclick = () => example && this.take(example.rewrite);
    }
    return offers.map(({ label, rewrite }) =>
      button({ class: "plain" }, () => this.take(rewrite), label),
    );
  }

  private startFromDealt(): void {
    if (!this.dealt) return;
    draft.dealtClues = this.dealt.text;
    this.take(this.dealt);
  }

  private take({ text, id }: Rewrite): void {
    this.replace({ clues: text, cluesId: id });
    this.box.scrollTop = this.box.scrollHeight;
  }

  private replace(clues: Clues): void {
    this.earlier.push({ clues: draft.clues, cluesId: draft.cluesId });
    this.undo.disabled = false;
    change(clues);
  }

  private stepBack(): void {
    change(this.earlier.pop() ?? {});
    this.undo.disabled = !this.earlier.length;
  }
}
