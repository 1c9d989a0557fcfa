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

export function svg(tag: string, attributes: Attributes): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  set(element, attributes);
  return element;
}

/** `false` and `null` remove an attribute, and `true` sets it empty. */
export function set(element: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child): child is Node | string => !!child));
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

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Plays the CSS animation that a class brings, again if it has played before. */
export function replay(element: Element, className: string): void {
  element.classList.remove(className);
  element.getAnimations();
  element.classList.add(className);
}

/** A key meant for the page, rather than for the browser, a text field or a dialog. */
export function isGameKey(event: KeyboardEvent): boolean {
  const isElsewhere = (event.target as Element).closest("dialog, input, select");
  return !(event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented || isElsewhere);
}
