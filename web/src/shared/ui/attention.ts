// In a frame, `focus()` takes the host's caret and `scrollIntoView()` scrolls the host. So what a
// game does unprompted goes through here, and waits until the player has come to the frame.

export function hasAttention(): boolean {
  return parent === window || document.hasFocus();
}

export function giveFocus(element: HTMLElement | null | undefined, options?: FocusOptions): void {
  if (hasAttention()) element?.focus(options);
}

export function reveal(element: Element | undefined): void {
  if (hasAttention()) element?.scrollIntoView({ block: "nearest" });
}
