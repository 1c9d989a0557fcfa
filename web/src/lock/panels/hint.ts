import { ask } from "../../shared/engine/tools";
import { argument } from "../../shared/ui/argument";
import { button, fill, h, set } from "../../shared/ui/dom";
import { toastError } from "../../shared/ui/toast";
import type { Session } from "../session";
import type { Panel } from "./panels";

/** What the button offers, by the number of stages already shown. */
const OFFERS = ["Where to look", "What follows", "Why", "Next hint"];

export function hintPanel(session: Session): Panel {
  let isBusy = false;
  let isSure = false;
  let shown = "";
  let reason: { about: string; text: string } | undefined;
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
  /** A save holds no words, so the worker gives the third stage again whenever it is needed. */
  const reasonFor = (texts: string[], save: string): string => {
    const about = texts.join();
    if (reason?.about === about) return reason.text;
    const awaited = { about, text: "…" };
    reason = awaited;
    ask("hintReason", save).then((text) => {
      awaited.text = text ?? "";
      draw();
    }, toastError);
    return awaited.text;
  };
  const question = (isAsking: boolean): void => {
    isSure = isAsking;
    draw();
    (isAsking ? cancel : reveal).focus();
  };

  const text = h("div", { class: "hint-text", tabindex: 0, role: "status", "aria-label": "Hint" });
  const more = button({ class: "pill main" }, () => take(false));
  const knew = button({ class: "pill" }, () => take(true), "I knew that");
  const reveal = button({ class: "pill" }, () => question(true), "Solution");
  const confirm = button({ class: "pill confirm" }, () => session.move("reveal"));
  // Cancel takes the place of Solution, so that a double tap forfeits nothing.
  const cancel = button({ class: "pill" }, () => question(false), "Cancel");
  const answers = h("div", { class: "actions" }, confirm, cancel);
  const controls = h("div", { class: "actions" }, more, knew, reveal);
  const focus = (): void => (more.hidden ? text : more).focus();

  const draw = (): void => {
    const { hint, hintCost, points, isFree, save } = session.screen;
    const why = hint?.stage === 3 ? [reasonFor(hint.texts, save)] : [];
    const resting =
      hintCost === null
        ? "Your notes spell out the code. Turn the wheels to it and press Open."
        : "A hint starts from your own notes. It shows where to look, then what follows, then why.";
    const warning = `Give up and see the code?${isFree ? "" : " This lock will score nothing."}`;
    const paragraphs = isSure ? [warning] : hint ? [...hint.texts, ...why] : [resting];
    if (shown !== paragraphs.join()) {
      shown = paragraphs.join();
      fill(text, ...paragraphs.map((paragraph) => h("p", {}, ...argument(paragraph))));
      text.lastElementChild?.scrollIntoView({ block: "nearest" });
    }
    fill(more, `${OFFERS[hint?.stage ?? 0]} (${hintCost ? `−${hintCost}` : "free"})`);
    fill(confirm, isFree ? "Show it" : `Show it (−${points})`);
    controls.hidden = isSure;
    answers.hidden = !isSure;
    more.hidden = hintCost === null;
    knew.hidden = !hint?.canSkip;
  };
  return { name: "hint", content: [text, controls, answers], draw, focus };
}
