// A host's padlock: a picture to choose it by, its code, and a keypad of its symbols.

import type { LockFace, LockKind, Padlock } from "../../generated/types";
import { ask } from "../shared/engine/tools";
import { drawnSymbol } from "../shared/reasoning/symbols";
import { choice } from "../shared/ui/choice";
import { button, fill, h, set } from "../shared/ui/dom";
import { toastError, toastWithUndo } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import * as form from "./fields";
import { lockPicture } from "./lock-pictures";

const KINDS: { value: LockKind; label: string }[] = [
  { value: "number", label: say("make-number-lock") },
  { value: "directional", label: say("make-directional-lock") },
  { value: "colour", label: say("make-colour-lock") },
  { value: "word", label: say("make-word-lock") },
];

export class LockPicker {
  readonly parts: HTMLElement[];
  private readonly pictures = choice(say("make-your-lock"), KINDS, null, (kind) => {
    if (kind) this.choose(kind).catch(toastError);
  });
  private readonly box = h("input", { ...form.VERBATIM, class: "code" });
  private readonly keys = h("div", { class: "keypad", translate: "no" });
  /** The lock that was last asked about. */
  private asked = "";
  /** Whether the kind was guessed from the typed code, and so may change as typing goes on. */
  private isFollowing = false;

  /** `onChoose` is called when the kind changes, and `onFace` with the engine's view of the lock. */
  constructor(
    private readonly lock: form.Slot<Padlock>,
    private readonly events: { onChoose(): void; onFace(face: LockFace): void },
  ) {
    this.pictures.classList.add("locks");
    for (const [at, { value }] of KINDS.entries())
      this.pictures.querySelectorAll("span")[at]?.prepend(lockPicture(value));
    const code = { get: () => lock.get().code, set: (code: string) => this.type(code) };
    this.parts = [this.pictures, form.bound(say("make-code"), code, this.box), this.keys];
    form.watch(() => void this.draw().catch(() => {}));
  }

  private edit(changes: Partial<Padlock>): void {
    if (changes.kind) this.events.onChoose();
    this.lock.set({ ...this.lock.get(), ...changes });
  }

  /** A word or a row of arrows that is typed over a number lock calls for another lock. */
  private type(code: string): void {
    const { kind, alphabet, wheelSymbols } = this.lock.get();
    this.isFollowing ||= kind === "number" || !kind;
    // Ask for the kind before the edit starts a deal, so that the worker answers this first.
    if (this.isFollowing && !alphabet && !wheelSymbols) this.follow(code).catch(() => {});
    // The length of a code says how many wheels there are.
    this.edit({ code, wheels: null });
  }

  private async follow(code: string): Promise<void> {
    const kind = await ask("kindOfCode", code);
    const now = this.lock.get();
    if (kind && kind !== now.kind && code === now.code) this.edit({ kind });
  }

  /** The code stays if it can be read as one for that lock. */
  private async choose(kind: LockKind): Promise<void> {
    this.isFollowing = false;
    const before = this.lock.get();
    const changes = { kind, alphabet: "", wheelSymbols: "", wheels: null, words: "" };
    this.edit(changes);
    const { isSound } = await ask("lockFace", { ...before, ...changes });
    if (!isSound && this.lock.get().code === before.code) this.edit({ code: "" });
    if (before.alphabet || before.wheelSymbols || before.words)
      toastWithUndo(say("make-lock-replaced"), () => this.lock.set(before));
  }

  private async draw(): Promise<void> {
    const lock = this.lock.get();
    const asked = JSON.stringify(lock);
    if (asked === this.asked) return;
    this.asked = asked;
    if (lock.kind) this.showKind(lock.kind);
    const face = await ask("lockFace", lock);
    if (asked !== this.asked) return;
    this.showKind(face.kind);
    this.showKeys(face.keys);
    this.events.onFace(face);
  }

  private showKind(kind: LockKind | null): void {
    for (const [at, radio] of this.pictures.querySelectorAll("input").entries())
      radio.checked = KINDS[at]?.value === kind;
    const placeholder = say("make-code-example", { kind: kind ?? "other" });
    set(this.box, { placeholder, inputmode: kind === "number" && "numeric" });
  }

  private showKeys(symbols: string): void {
    if (symbols === this.keys.dataset.symbols) return;
    const key = (face: Node | string, edit: (code: string) => string, label?: string) =>
      button(
        { "data-repeats": true, "aria-label": label },
        () => this.edit({ code: edit(this.lock.get().code), wheels: null }),
        face,
      );
    set(this.keys, { "data-symbols": symbols, "data-many": [...symbols].length > 10 });
    fill(
      this.keys,
      ...[...symbols].map((symbol) => key(drawnSymbol(symbol), (code) => code + symbol)),
      key("⌫", (code) => code.replace(/(\p{L}+\s+|\S\ufe0f?\s*)$/u, ""), say("make-rub-out")),
    );
  }
}

/** For a word lock, whose wheels each have their own letters. */
export function wheelsField(lock: form.Slot<Padlock>): HTMLElement {
  const letters = {
    get: () => lock.get().wheelSymbols,
    set: (wheelSymbols: string) => lock.set({ ...lock.get(), wheelSymbols, alphabet: "" }),
  };
  const looks = { ...form.VERBATIM, rows: 4, wrap: "off", placeholder: say("make-wheels-example") };
  return form.area(say("make-wheels-letters"), letters, looks);
}

export function symbolsField(lock: form.Slot<Padlock>): HTMLElement {
  const symbols = {
    get: () => lock.get().alphabet,
    set: (alphabet: string) => {
      // Names of colours and of directions need their kind. Any other symbols tell their own.
      const { kind } = lock.get();
      const isNamed = kind === "colour" || kind === "directional";
      lock.set({ ...lock.get(), alphabet, wheelSymbols: "", kind: isNamed ? kind : null });
    },
  };
  return form.input(say("make-symbols"), symbols, form.VERBATIM);
}
