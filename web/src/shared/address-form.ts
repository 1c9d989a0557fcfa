import { NO_PUBLIC_ADDRESS, publicRoot, setPublicRoot } from "./address";
import { fill, h } from "./dom";

/** Says why there is no link, if there is none, and takes the address of a public copy. */
export function addressForm(onChange: () => void): HTMLElement {
  const root = publicRoot();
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
    !root && h("p", { class: "note" }, NO_PUBLIC_ADDRESS),
    h(
      "div",
      { class: "row" },
      h("label", { class: "field" }, "Address of a public Picklock", input),
      h("button", { class: "plain" }, "Use it"),
    ),
    problem,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    if (setPublicRoot(input.value)) onChange();
    else fill(problem, "That is not a web address that other people can open.");
  };
  return form;
}
