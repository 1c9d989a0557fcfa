import { h } from "./dom";

/** A step's text, with each of its lines set apart and each case marked off. */
export function argument(text: string): HTMLElement[] {
  return text.split("\n").map((line) => {
    const [margin = "", bullet] = /^ *(• )?/.exec(line) ?? [];
    const element = h("span", { class: "inference" }, line.slice(margin.length));
    element.classList.toggle("supposed", !!margin);
    element.classList.toggle("heading", !!bullet);
    element.style.setProperty("--depth", `${margin.length / 2}`);
    return element;
  });
}
