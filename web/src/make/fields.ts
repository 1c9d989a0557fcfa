// Controls that show a part of the draft, and change it.

import type { Level } from "../../generated/types";
import { choice } from "../shared/ui/choice";
import { type Attributes, button, h } from "../shared/ui/dom";
import { type Draft, draft, saveDraft } from "./draft";

type TextKey = { [Key in keyof Draft]: Draft[Key] extends string ? Key : never }[keyof Draft];
export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

export const NUMERIC = { inputmode: "numeric" };
export const VERBATIM = { spellcheck: "false", autocapitalize: "none", autocomplete: "off" };
export const LEVELS: [Level, string][] = [
  ["gentle", "Gentle"],
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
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
  const options = pairs.map(([value, label]) => ({ value, label }));
  const element = choice(legend, options, draft[key], choose);
  watch(() => {
    for (const [at, radio] of element.querySelectorAll("input").entries())
      radio.checked = options[at]?.value === draft[key];
  });
  return element;
}

export function countField(key: "count" | "boardCount"): HTMLElement {
  return input("How many puzzles", key, { ...NUMERIC, placeholder: "30, say" });
}

export function dealAgain(afresh: () => Partial<Draft>): HTMLElement {
  return button({ class: "plain", "data-repeats": true }, () => change(afresh()), "Deal again");
}
