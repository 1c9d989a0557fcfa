// The fields that only a lock of letters has.

import { h } from "../shared/ui/dom";
import { draft, OWN_WHEELS } from "./draft";
import * as form from "./fields";

export const WHEELS_LABEL = "The letters on each wheel, a wheel a line";
export const WHEELS_EXAMPLE = "BCDFHLMPST\nAEHILNORUY\nACELNORSTU\nDEGKLMNST_  (_ is a blank)";

export function wheelsField(): HTMLElement {
  const box = h("textarea", {
    ...form.VERBATIM,
    rows: 5,
    wrap: "off",
    placeholder: WHEELS_EXAMPLE,
  });
  return form.when(
    () => !draft.writesClues && draft.symbols === OWN_WHEELS,
    form.bound(`${WHEELS_LABEL} (optional)`, "wheelSymbols", box),
  );
}

export function wordsField(): HTMLElement {
  const box = h("textarea", {
    ...form.VERBATIM,
    rows: 3,
    placeholder: "this week’s spellings, say",
  });
  const credit = h("a", { href: `../assets/${ASSETS.wordCredit}` }, "SCOWL");
  const field = form.bound("Your own words", "words", box);
  // The first words typed say how long the code is, until the host says otherwise.
  box.oninput = () => form.change({ words: box.value, ...(!draft.words && { wheels: "" }) });
  return form.tucked(
    "Words to guess with",
    field,
    h(
      "p",
      { class: "note" },
      "Everyday English words from ",
      credit,
      " fill in where yours are too few.",
    ),
  );
}
