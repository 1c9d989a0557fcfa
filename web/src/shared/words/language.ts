/** The page's, which `chooseLanguage` has chosen. A worker is named after it. */
export function language(): string {
  return globalThis.document?.documentElement.lang || self.name || "en";
}

/** For dates and lists. Our English is British. */
export function locale(): string {
  return language() === "en" ? "en-GB" : language();
}
