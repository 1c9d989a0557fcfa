// Where links for other people should lead.

import { read, write } from "./storage";

const KEY = "address";
const GIVEN = "publicroot";

/** This copy of the site. Every script that asks is in `assets/`. */
export const SITE_ROOT = /* @__PURE__ */ new URL("..", import.meta.url).href;

export const NO_PUBLIC_ADDRESS =
  "Picklock is running on this device alone, so a link would open nothing for anyone else.";

/** A root that others can open, ending in a slash: the one typed, the one given, or else this one. */
export function publicRoot(): string | null {
  const given = document.documentElement.dataset.publicUrl;
  return read(KEY) || given || (isLocal(new URL(SITE_ROOT)) ? null : SITE_ROOT);
}

/** Takes the address that the site was started with. It is kept where every script can see it. */
export function givePublicRoot(given: string | null): void {
  const before = publicRoot();
  document.documentElement.dataset.publicUrl = given ?? "";
  if (publicRoot() !== before) dispatchEvent(new Event(GIVEN));
}

export function onPublicRootGiven(handle: () => void): void {
  addEventListener(GIVEN, handle);
}

/** Remembers the address of a public copy. Empty text forgets it. Tells whether it was one. */
export function setPublicRoot(typed: string): boolean {
  if (!typed.trim()) {
    write(KEY, null);
    return true;
  }
  try {
    const url = new URL(typed.includes("://") ? typed : `https://${typed.trim()}`);
    if (!/^https?:$/.test(url.protocol) || isLocal(url)) return false;
    write(KEY, url.origin + url.pathname.replace(/\/?(index\.html)?$/, "/"));
    return true;
  } catch {
    return false;
  }
}

function isLocal({ hostname }: URL): boolean {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
