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
