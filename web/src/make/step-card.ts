// The form of one part of a hunt.

import type { ChainStep, Level, Padlock } from "../../generated/types";
import { type Attributes, button, h, set } from "../shared/ui/dom";
import { NO_PADLOCK } from "./draft";
import { type Field, LEVELS, row, VERBATIM } from "./fields";
import { WHEELS_EXAMPLE, WHEELS_LABEL } from "./word-lock";

interface StepEvents {
  edit(changes: Partial<ChainStep>): void;
  dealAgain(): void;
  remove(): void;
  moveUp(): void;
}

interface StepCard {
  element: HTMLElement;
  /** Says what its puzzle has come to. */
  status: HTMLElement;
  draw(step: ChainStep): void;
}

export function stepCard(index: number, events: StepEvents): StepCard {
  const drawers: ((step: ChainStep) => void)[] = [];
  let lock = NO_PADLOCK;
  const editLock = (changes: Partial<Padlock>) => events.edit({ lock: { ...lock, ...changes } });

  /** `read` gives `false` where the part has no such field. */
  const field = (
    label: string,
    control: Field,
    read: (step: ChainStep) => string | false,
    write: (value: string) => void,
  ): HTMLElement => {
    const element = h("label", { class: "field" }, label, control);
    control.oninput = () => write(control.value);
    drawers.push((step) => {
      const value = read(step);
      // A field that is emptied, to be typed anew, stays.
      element.hidden = value === false && control !== document.activeElement;
      if (value !== false && control.value !== value) control.value = value;
    });
    return element;
  };
  const box = (attributes: Attributes) => h("input", attributes);
  const menu = (pairs: string[][]) =>
    h("select", {}, ...pairs.map(([value, text = value]) => h("option", { value }, text)));
  const isLock = (step: ChainStep): boolean => step.tier === null && !step.id;
  const action = (label: string, act: () => void) =>
    button({ class: "chip", "aria-label": `${label}: part ${index + 1}` }, act, label);

  const status = h("p", { class: "note", role: "status" });
  const again = action("Deal again", events.dealAgain);
  const fields = h(
    "fieldset",
    { class: "stack" },
    h("legend", {}, `Part ${index + 1}`),
    field(
      "Story, told before it",
      h("textarea", { rows: 2, placeholder: "The pirates left a chest in the hall." }),
      (step) => step.story,
      (story) => events.edit({ story }),
    ),
    row(
      field(
        "Code",
        box({ ...VERBATIM, placeholder: "random" }),
        (step) => isLock(step) && step.lock.code,
        // The length of a code says how many wheels there are.
        (code) => editLock({ code, wheels: null }),
      ),
      field(
        "Difficulty",
        menu(LEVELS),
        (step) => isLock(step) && step.difficulty,
        (level) => events.edit({ difficulty: level as Level }),
      ),
      field(
        "Board’s tier",
        menu([..."123456"].map((tier) => [tier])),
        (step) => step.tier !== null && `${step.tier}`,
        (tier) => events.edit({ tier: Number(tier) }),
      ),
      field(
        "Its id or link",
        box(VERBATIM),
        (step) => step.id || false,
        (id) => events.edit({ id }),
      ),
    ),
    field(
      `${WHEELS_LABEL}, if it has its own`,
      h("textarea", { ...VERBATIM, rows: 5, wrap: "off", placeholder: WHEELS_EXAMPLE }),
      (step) =>
        isLock(step) &&
        /\p{L}/u.test(step.lock.code + step.lock.wheelSymbols) &&
        step.lock.wheelSymbols,
      (wheelSymbols) => editLock({ wheelSymbols, alphabet: "" }),
    ),
    status,
    field(
      "Message, for when it opens",
      box({ placeholder: "Now look in the shed." }),
      (step) => step.message,
      (message) => events.edit({ message }),
    ),
    row(
      again,
      ...(index ? [action("Move up", events.moveUp)] : []),
      action("Remove", events.remove),
    ),
  );
  return {
    element: h("li", {}, fields),
    status,
    draw(step) {
      lock = step.lock;
      set(again, { hidden: !!step.id });
      for (const draw of drawers) draw(step);
    },
  };
}
