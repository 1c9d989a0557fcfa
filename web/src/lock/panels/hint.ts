import { argument } from "../../shared/argument";
import { button, fill, h, set } from "../../shared/dom";
import { toastError } from "../../shared/toast";
import type { Session } from "../session";
import type { Panel } from "./panels";

/** What the button offers, by the number of stages already shown. */
const OFFERS = ["Where to look", "What follows", "Why", "Next hint"];

export function hintPanel(session: Session): Panel {
  let isBusy = false;
  let isSure = false;
  let shown = "";
  const take = async (skip: boolean): Promise<void> => {
    if (isBusy) return;
    isBusy = true;
    set(more, { "aria-busy": "true" });
    await session.takeHint(skip).catch(toastError);
    isBusy = false;
    set(more, { "aria-busy": false });
    if (
      !controls.contains(document.activeElement) ||
      (document.activeElement as HTMLElement).hidden
    )
      focus();
  };
  const ask = (isAsking: boolean): void => {
    isSure = isAsking;
    draw();
    (isAsking ? cancel : reveal).focus();
  };

  const text = h("div", { class: "hint-text", tabindex: 0, role: "status", "aria-label": "Hint" });
  const more = button({ class: "pill main" }, () => take(false));
  const knew = button({ class: "pill" }, () => take(true), "I knew that");
  const reveal = button({ class: "pill" }, () => ask(true), "Solution");
  const confirm = button({ class: "pill confirm" }, () => session.act((game) => game.reveal()));
  // Cancel takes the place of Solution, so that a double tap forfeits nothing.
  const cancel = button({ class: "pill" }, () => ask(false), "Cancel");
  const question = h("div", { class: "actions" }, confirm, cancel);
  const controls = h("div", { class: "actions" }, more, knew, reveal);
  const focus = (): void => (more.hidden ? text : more).focus();

  const draw = (): void => {
    const { hint, hintCost, points } = session.view;
    const resting =
      hintCost === null
        ? "Your notes spell out the code. Turn the wheels to it and press Open."
        : "A hint starts from your own notes. It shows where to look, then what follows, then why.";
    const isFree = !!session.level?.tutorial;
    const warning = `Give up and see the code?${isFree ? "" : " This lock will score nothing."}`;
    const paragraphs = isSure ? [warning] : (hint?.texts ?? [resting]);
    if (shown !== paragraphs.join()) {
      shown = paragraphs.join();
      fill(text, ...paragraphs.map((paragraph) => h("p", {}, ...argument(paragraph))));
      text.lastElementChild?.scrollIntoView({ block: "nearest" });
    }
    fill(more, `${OFFERS[hint?.texts.length ?? 0]} (${hintCost ? `−${hintCost}` : "free"})`);
    fill(confirm, isFree ? "Show it" : `Show it (−${points})`);
    controls.hidden = isSure;
    question.hidden = !isSure;
    more.hidden = hintCost === null;
    knew.hidden = !hint?.canSkip;
  };
  return { name: "hint", content: [text, controls, question], draw, focus };
}
