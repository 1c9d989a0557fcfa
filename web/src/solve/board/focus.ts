/** Redraws `root`, and gives the focus back to whatever stands where the focused element stood. */
export function keepingFocus(root: Element, redraw: () => void): void {
  const way: number[] = [];
  let focused = root.contains(document.activeElement) ? document.activeElement : root;
  for (; focused !== root && focused?.parentElement; focused = focused.parentElement)
    way.unshift([...focused.parentElement.children].indexOf(focused));
  redraw();
  const successor = way.reduce<Element | undefined>((parent, at) => parent?.children[at], root);
  if (way.length) (successor as HTMLElement | undefined)?.focus({ preventScroll: true });
}
