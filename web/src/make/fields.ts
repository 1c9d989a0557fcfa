// Controls that show a part of the draft, and change it.

import { choice, type Option } from "../shared/choice";
import { type Attributes, button, h } from "../shared/dom";
import { randomSeed } from "../shared/numbers";
import { type Draft, draft, saveDraft } from "./draft";

type TextKey = { [Key in keyof Draft]: Draft[Key] extends string ? Key : never }[keyof Draft];
type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const NUMERIC = { inputmode: "numeric" };
export const VERBATIM = { spellcheck: "false", autocapitalize: "none", autocomplete: "off" };

const watchers: (() => void)[] = [];

/** Runs `work` now, and after every change to the draft. */
export function watch(work: () => void): void {
  watchers.push(work);
  work();
}

export function change(changes: Partial<Draft>): void {
  Object.assign(draft, changes);
  saveDraft();
  for (const work of watchers) work();
}

/** A group that is there only while `isShown` says so. */
export function when(isShown: () => boolean, ...children: HTMLElement[]): HTMLElement {
  const group = h("div", { class: "stack" }, ...children);
  watch(() => {
    group.hidden = !isShown();
  });
  return group;
}

export function row(...children: HTMLElement[]): HTMLElement {
  return h("div", { class: "row" }, ...children);
}

export function tucked(summary: string, ...children: HTMLElement[]): HTMLElement {
  return h("details", {}, h("summary", {}, summary), h("div", { class: "stack" }, ...children));
}

export function bound(label: string, key: TextKey, field: Field): HTMLElement {
  field.oninput = () => change({ [key]: field.value });
  watch(() => {
    // Setting the same value again would move the caret.
    if (field.value !== draft[key]) field.value = draft[key];
  });
  return h("label", { class: "field" }, label, field);
}

export function input(label: string, key: TextKey, attributes: Attributes): HTMLElement {
  return bound(label, key, h("input", attributes));
}

/** `options` are pairs of a value and its label. */
export function select(label: string, key: TextKey, options: string[][]): HTMLElement {
  const each = options.map(([value, text = value]) => h("option", { value }, text));
  return bound(label, key, h("select", {}, ...each));
}

export function toggle<Key extends keyof Draft>(
  legend: string,
  key: Key,
  pairs: [Draft[Key], string][],
  choose = (value: Draft[Key]) => change({ [key]: value }),
): HTMLElement {
  const options: Option<Draft[Key]>[] = pairs.map(([value, label]) => ({ value, label }));
  return choice(legend, options, draft[key], choose);
}

export function countField(): HTMLElement {
  return input("How many puzzles", "count", { ...NUMERIC, placeholder: "30, say" });
}

export function dealAgain(): HTMLElement {
  return button({ class: "plain" }, () => change({ seed: randomSeed() }), "Deal again");
}
