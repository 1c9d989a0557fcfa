// What a page does with a link that does not open.

import { button, fill, h } from "../ui/dom";
import { problemOf } from "../ui/text";
import { toast, toastError } from "../ui/toast";
import { say } from "../words/say";
import { loadExtras } from "./extras";

/** Whether a later release wrote the link. Such a link is kept, since it opens after an update. */
export function isNewer(error: unknown): boolean {
  return error instanceof Error && "kind" in error && error.kind === "newer";
}

/** Fetches the newest release, and comes back to the address as it is now, with any `typed` link. */
export function updateButton(typed?: string): HTMLElement {
  const { href } = location;
  const update = async (): Promise<void> => {
    fill(element, say("site-updating"));
    history.replaceState(typed ?? null, "", href);
    await loadExtras()
      .then((extras) => extras.updateNow())
      .catch((error) => toast(problemOf(error), element));
    fill(element, say("site-update"));
  };
  const element = button({ class: "update" }, update, say("site-update"));
  return element;
}

export function offerUpdate(error: unknown, typed?: string): void {
  toast(problemOf(error), updateButton(typed));
}

/** The link that was in the page's box before an update. */
export function keptText(): string {
  return typeof history.state === "string" ? history.state : "";
}

/** Says why the link in the address does not open. */
export function refuseLink(error: unknown): void {
  if (isNewer(error)) offerUpdate(error);
  else toastError(error);
}

/** An embed shows the puzzle that its host asked for, or none: the host would take any as solved. */
export function refuseEmbed(error: unknown): Promise<never> {
  const main = h("main", { class: "refusal" }, h("p", { role: "alert" }, problemOf(error)));
  if (isNewer(error)) main.append(updateButton());
  fill(document.body, main);
  addEventListener("hashchange", () => location.reload());
  return new Promise(() => {});
}
