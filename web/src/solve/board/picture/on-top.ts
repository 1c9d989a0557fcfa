// A small window that stays above the game, in the browsers that have one.

export function canFloat(): boolean {
  return "documentPictureInPicture" in window;
}

/** Moves `panel` into such a window, and gives what closes it. */
export async function float(panel: HTMLElement, onClose: () => void): Promise<() => void> {
  const small = await documentPictureInPicture.requestWindow({ width: 360, height: 450 });
  // It inherits the page's security policy, which a constructed sheet does not offend.
  const sheet = new (small as typeof window).CSSStyleSheet();
  const rules = [...document.styleSheets].flatMap((own) => [...own.cssRules]);
  sheet.replaceSync(rules.map((rule) => rule.cssText).join(""));
  small.document.adoptedStyleSheets = [sheet];
  small.document.documentElement.className = "on-top";
  small.document.body.append(panel);
  small.addEventListener("pagehide", onClose);
  return () => small.close();
}
