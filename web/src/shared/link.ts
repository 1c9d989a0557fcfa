// What follows the # in a game's address: an id, then form-encoded terms.

import { dayOf, today } from "./calendar";

export interface Link {
  /** Empty if the link only names a day. */
  id: string;
  /** The day whose puzzle it claims to be. */
  day?: number;
  terms?: string;
}

export type Term = "title" | "hints" | "time" | "name" | "result";

/** `undefined` if there is none. Throws a message for the player if its date is no date. */
export function readLink(): Link | undefined {
  const hash = location.hash.slice(1);
  if (!hash) return undefined;
  const [first = ""] = hash.split("&");
  const id = /^daily(=|$)/.test(first) ? "" : first;
  const terms = new URLSearchParams(hash.slice(id.length));
  const date = terms.get("daily");
  const day = date === "" ? today() : dayOf(date ?? "");
  if (!id && day === undefined) throw new Error("the date in this link is cut off or mistyped");
  terms.delete("daily");
  return { id, day, terms: `${terms}` };
}

export function termsOf(link: Link | undefined, name: Term): string[] {
  return new URLSearchParams(link?.terms).getAll(name);
}

export function titleOf(link: Link | undefined): string {
  return [...(termsOf(link, "title")[0] ?? "")].slice(0, MAX_TITLE).join("");
}

export function forbidsHints(link: Link | undefined): boolean {
  return termsOf(link, "hints").includes("off");
}

export function clearLink(): void {
  history.replaceState(null, "", location.pathname + location.search);
}
