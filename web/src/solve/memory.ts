// The box's text, for this tab: through a reload, or a visit to "play this".

const KEY = "picklock.solve";

export function remember(text: string): void {
  try {
    sessionStorage.setItem(KEY, text);
  } catch {
    // Storage is blocked or full, and the box still has the text.
  }
}

export function recall(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}
