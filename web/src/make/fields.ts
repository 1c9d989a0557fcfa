// Controls that show a part of the draft, and change it.

import type { Level } from "../../generated/types";
import { choice } from "../shared/ui/choice";
import { type Attributes, button, h } from "../shared/ui/dom";
import { field, stack } from "../shared/ui/parts";
import { say } from "../shared/words/say";
import { type Draft, draft, saveDraft } from "./draft";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Where a control's value is kept. */
export interface Slot<Value> {
  get(): Value;
  set(value: Value): void;
}

export const NUMERIC = { inputmode: "numeric" };
export const VERBATIM = {
  spellcheck: "false",
  autocapitalize: "none",
  autocomplete: "off",
  translate: "no",
};
export const LEVELS: [Level, string][] = [
  ["gentle", say("make-gentle")],
  ["easy", say("make-easy")],
  ["medium", say("make-medium")],
  ["hard", say("make-hard")],
];

const watchers: (() => void)[] = [];

/** Runs `work` now, and after every change to the draft. */
export function watch(work: () => void): void {
  watchers.push(work);
  work();
}

export function change(changes: Partial<Draft>): void {
  Object.assign(draft, changes);
  saveDraft();
  redraw();
}

export function redraw(): void {
  for (const work of watchers) work();
}

export function slot<Key extends keyof Draft>(key: Key): Slot<Draft[Key]> {
  return { get: () => draft[key], set: (value) => change({ [key]: value }) };
}

export function within<Whole, Key extends keyof Whole>(
  whole: Slot<Whole>,
  key: Key,
): Slot<Whole[Key]> {
  return { get: () => whole.get()[key], set: (it) => whole.set({ ...whole.get(), [key]: it }) };
}

/** A number as a menu has it, with "" for none. */
export function asText(number: Slot<number | null>): Slot<string> {
  return { get: () => `${number.get() ?? ""}`, set: (it) => number.set(it ? Number(it) : null) };
}

/** A group that is there only while `isShown` says so. */
export function when(isShown: () => boolean, ...children: HTMLElement[]): HTMLElement {
  const group = stack(...children);
  watch(() => {
    group.hidden = !isShown();
  });
  return group;
}

export { row } from "../shared/ui/parts";

export function note(...children: (Node | string)[]): HTMLElement {
  return h("p", { class: "note" }, ...children);
}

export function tucked(summary: string, ...children: HTMLElement[]): HTMLElement {
  const heading = h("summary", {}, h("span", {}, summary));
  return h("details", { class: "fold" }, heading, stack(...children));
}

export function bound(label: string, text: Slot<string>, control: Field): HTMLElement {
  control.oninput = () => text.set(control.value);
  watch(() => {
    // Setting the same value again would move the caret.
    if (control.value !== text.get()) control.value = text.get();
  });
  return field(label, control);
}

export function input(label: string, text: Slot<string>, attributes: Attributes): HTMLElement {
  return bound(label, text, h("input", attributes));
}

export function area(label: string, text: Slot<string>, attributes: Attributes): HTMLElement {
  return bound(label, text, h("textarea", attributes));
}

/** `options` are pairs of a value and its label. */
export function select(label: string, chosen: Slot<string>, options: string[][]): HTMLElement {
  const each = options.map(([value, text = value]) => h("option", { value }, text));
  return bound(label, chosen, h("select", {}, ...each));
}

export function toggle<Value>(
  legend: string,
  chosen: Slot<Value>,
  pairs: [NoInfer<Value>, string][],
): HTMLElement {
  const options = pairs.map(([value, label]) => ({ value, label }));
  const element = choice(legend, options, chosen.get(), chosen.set);
  watch(() => {
    for (const [at, radio] of element.querySelectorAll("input").entries())
      radio.checked = options[at]?.value === chosen.get();
  });
  return element;
}

export function tick(label: string, isOn: Slot<boolean>): HTMLElement {
  const box = h("input", { type: "checkbox" });
  box.onchange = () => isOn.set(box.checked);
  watch(() => {
    box.checked = isOn.get();
  });
  return h("label", { class: "tick" }, box, label);
}

export function countField(key: "count" | "boardCount"): HTMLElement {
  return input(say("make-count"), slot(key), NUMERIC);
}

export function dealAgain(afresh: () => Partial<Draft>): HTMLElement {
  const deal = () => change(afresh());
  return button({ class: "chip", "data-repeats": true }, deal, say("make-deal-again"));
}
