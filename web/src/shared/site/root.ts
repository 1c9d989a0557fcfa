/** This copy of the site. Every script that asks is in `assets/`. */
export const SITE_ROOT = /* @__PURE__ */ new URL("..", import.meta.url).href;

/** Takes the link out of the address, once the page shows something else. */
export function clearLink(): void {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
}
