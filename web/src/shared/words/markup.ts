/** A page comes in English, and stays hidden in any other language until this has been done. */
export function translateMarkup(phrases: Record<string, string>): void {
  globalThis.pagePhrases = phrases;
  const translations = new Map(Object.entries(phrases));
  for (const element of document.querySelectorAll("*"))
    for (const node of [...element.childNodes, element.getAttributeNode("aria-label")]) {
      const english = node?.nodeValue?.trim() ?? "";
      const phrase = translations.get(english);
      if (node?.nodeValue && phrase) node.nodeValue = node.nodeValue.replace(english, () => phrase);
    }
  showPage();
}

export function showPage(): void {
  document.documentElement.classList.add("worded");
}
