import { h } from "./dom";

/** A step's text, with each of its lines set apart and a case's later lines indented under it. */
export function argument(text: string): HTMLElement[] {
  return text.split("\n").map((line) => {
    const element = h(
      "span",
      { class: line.includes("•") ? "inference branch" : "inference" },
      line.trim(),
    );
    element.style.setProperty("--depth", `${line.search(/\S/) / 2}`);
    return element;
  });
}
