/** This copy of the site. Every script that asks is in `assets/`. */
export const SITE_ROOT = /* @__PURE__ */ new URL("..", import.meta.url).href;

/** Whether this is a game's embed. */
export function isFramed(): boolean {
  return document.documentElement.hasAttribute("data-framed");
}

/** Removes the link from the address. An embed keeps it, since its host chose it. */
export function clearLink(): void {
  if (location.hash && !isFramed())
    history.replaceState(history.state, "", location.pathname + location.search);
}

/** Whenever another link comes into the address. Going Back out of a dialog brings none. */
export function onNewLink(follow: () => void): void {
  addEventListener("hashchange", ({ oldURL }) => {
    if (document.documentElement.dataset.entry !== "beneath") follow();
    // The page has changed its address since the dialog was opened, and keeps the new one.
    else history.replaceState(history.state, "", oldURL);
  });
}
