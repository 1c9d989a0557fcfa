import { h } from "./dom";

let groups = 0;

export interface Option<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

/** A row of radio buttons drawn as one switch. */
export function choice<Value>(
  legend: string,
  options: Option<Value>[],
  chosen: Value,
  onChoose: (value: Value) => void,
): HTMLElement {
  const name = `choice-${groups++}`;
  const labels = options.map(({ value, label, disabled }) => {
    const input = h("input", { type: "radio", name, checked: value === chosen, disabled });
    input.onchange = () => onChoose(value);
    return h("label", {}, input, h("span", {}, label));
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, ...labels));
}

export function numberOptions(...values: number[]): Option<number>[] {
  return values.map((value) => ({ value, label: `${value}` }));
}

/** Gives a function that makes a switch for one property of `target`, and writes each choice there. */
export function choicesFor<Target>(target: Target, onChange?: () => void) {
  return <Key extends keyof Target>(key: Key, legend: string, options: Option<Target[Key]>[]) =>
    choice(legend, options, target[key], (value) => {
      target[key] = value;
      onChange?.();
    });
}
