/** Only ever given our own files. */
export function parsePicture(markup: string): SVGSVGElement {
  const template = document.createElement("template");
  template.innerHTML = markup;
  const picture = template.content.firstElementChild as SVGSVGElement;
  picture.querySelector("title")?.remove();
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

export function copyOfParts(drawing: Element | undefined): Node[] {
  return [...(drawing?.cloneNode(true).childNodes ?? [])];
}
