// The forms that came with an import, where this device had one of its own.

import { OTHER_FORMS } from "../../generated/keys";
import { readList, write } from "../shared/device/storage";
import { toastWithUndo } from "../shared/ui/toast";
import { draft, replaceDraft } from "./draft";
import { redraw } from "./fields";
import { drawShelf, type Kept } from "./shelf";

const GAMES: Record<string, string> = { lock: "Padlock", breach: "Breach", chain: "Hunt" };

/** Each as its JSON. */
const otherForms = (): string[] => readList(OTHER_FORMS).map((form) => JSON.stringify(form));

function exchange(taken: string | undefined, added: string | undefined): void {
  const forms = [added, ...otherForms().filter((form) => form !== taken)];
  write(OTHER_FORMS, `[${forms.filter(Boolean)}]`);
  drawOtherForms();
}

function kept(form: string): Kept {
  const { title, game }: Record<string, unknown> = Object(JSON.parse(form));
  const name = `${title || "Untitled"}`;
  const open = (): void => {
    exchange(form, JSON.stringify(draft));
    replaceDraft(form);
    redraw();
    scrollTo(0, 0);
  };
  const forget = (): void => {
    exchange(form, undefined);
    toastWithUndo(`“${name}” is forgotten.`, () => exchange(undefined, form));
  };
  const actions: Kept["actions"] = [
    ["Swap in", open],
    ["Forget", forget],
  ];
  return { name, facts: [GAMES[`${game}`] ?? ""], actions };
}

export function drawOtherForms(): void {
  drawShelf("other-forms", "Your other forms", otherForms().map(kept));
}
