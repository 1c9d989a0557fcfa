// The forms that came with an import, where this device had one of its own.

import { OTHER_FORMS } from "../../generated/keys";
import { readList, write } from "../shared/device/storage";
import { toastWithUndo } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { draft, replaceDraft } from "./draft";
import { redraw } from "./fields";
import { drawShelf, type Kept } from "./shelf";

const GAMES: Record<string, string> = {
  lock: say("make-game-lock"),
  breach: say("make-game-board"),
  chain: say("make-game-hunt"),
};

/** The stored forms, each as JSON text. */
const otherForms = (): string[] => readList(OTHER_FORMS).map((form) => JSON.stringify(form));

function exchange(taken: string | undefined, added: string | undefined): void {
  const forms = [added, ...otherForms().filter((form) => form !== taken)];
  write(OTHER_FORMS, `[${forms.filter(Boolean)}]`);
  drawOtherForms();
}

function kept(form: string): Kept {
  const { title, game }: Record<string, unknown> = Object(JSON.parse(form));
  const name = `${title || say("make-untitled")}`;
  const open = (): void => {
    exchange(form, JSON.stringify(draft));
    replaceDraft(form);
    redraw();
    scrollTo(0, 0);
  };
  const forget = (): void => {
    exchange(form, undefined);
    toastWithUndo(say("make-form-forgotten", { name }), () => exchange(undefined, form));
  };
  const actions: Kept["actions"] = [
    [say("make-swap-in"), open],
    [say("make-forget"), forget],
  ];
  return { name, facts: [GAMES[`${game}`] ?? ""], actions };
}

export function drawOtherForms(): void {
  drawShelf("other-forms", say("make-other-forms"), otherForms().map(kept));
}
