import { fill, h } from "../ui/dom";
import { field, row } from "../ui/parts";
import { problemOf } from "../ui/text";
import { say } from "../words/say";
import type { Addresses } from "./address";

/** Says why there is no link, if there is no `root`, and takes the address of a public copy. */
export function addressForm(
  addresses: Addresses,
  root: string | null,
  onChange: () => void,
  whyNone = say("site-no-address"),
): HTMLElement {
  const input = h("input", {
    value: root,
    inputmode: "url",
    autocapitalize: "none",
    placeholder: "https://example.org/picklock/",
  });
  const problem = h("p", { class: "problem", role: "alert" });
  const form = h(
    "form",
    { class: "stack" },
    !root && h("p", { class: "note" }, whyNone),
    row(
      field(say("site-address"), input),
      h("button", { class: "plain" }, say("site-use-address")),
    ),
    problem,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    addresses.setPublicRoot(input.value).then(onChange, (error) => fill(problem, problemOf(error)));
  };
  return form;
}
