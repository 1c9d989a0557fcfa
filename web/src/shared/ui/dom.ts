type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | null | undefined>;

/** Makes an element. Strings become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

export function svg(tag: string, attributes: Attributes, ...children: Child[]): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  fill(element, ...children);
  return element;
}

/** `false` and `null` remove an attribute, and `true` sets it empty. */
export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : `${value}`;
    if (value === false || value == null) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

export function fill(element: Element, ...children: Child[]): void {
  const kept = children.filter((child): child is Node | string => !!child);
  // Redrawing the same words would cost a layout, and make a screen reader repeat them.
  const isSameText =
    kept.length <= 1 && !element.firstElementChild && (kept[0] ?? "") === element.textContent;
  if (!isSameText) element.replaceChildren(...kept);
}

export function button(
  attributes: Attributes,
  onClick: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.onclick = onClick;
  return element;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Settles once the sheet applies. */
export function addStyles(href: string): Promise<unknown> {
  const link = document.head.appendChild(h("link", { rel: "stylesheet", href }));
  return new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Plays the CSS animation that a class brings, again if it has played before. */
export function replay(element: Element, className: string): void {
  element.classList.remove(className);
  element.getAnimations();
  element.classList.add(className);
}

export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** A key meant for the page, rather than for the browser, a text field or a dialog. */
export function isGameKey(event: KeyboardEvent): boolean {
  const isElsewhere = (event.target as Element).closest("dialog, input, select");
  // Option and AltGr, which may come as Ctrl and Alt, type the letters beyond ASCII.
  const isShortcut = event.metaKey || (event.altKey ? event.key <= "~" : event.ctrlKey);
  return !(isShortcut || event.defaultPrevented || isElsewhere);
}

/** The digit of a key in the top row. A French keyboard types it only with Shift. */
export function digitOf({ code, altKey }: KeyboardEvent): string | null {
  return code.startsWith("Digit") && !altKey ? code.slice(-1) : null;
}

/** Keys such as Tab have longer names, and Space presses things. */
export function isCharacter({ key }: KeyboardEvent): boolean {
  return /^\S$/u.test(key);
}
