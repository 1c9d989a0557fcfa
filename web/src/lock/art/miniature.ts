import { h } from "../../shared/ui/dom";
import { findPicture, isLook, scenePicture } from "./pictures";
import { STORY } from "./story";

/** A lock for the map: shut, with a label on its wheels, or open, with its find if it has one. */
export function miniature(
  look: string | null,
  label: string,
  isOpen: boolean,
  find: number | null,
): HTMLElement {
  const scene = isLook(look) && scenePicture(look);
  if (scene) scene.setAttribute("viewBox", "-50 -39 100 100");
  const found = isOpen && STORY[find ?? -1];
  const wheels = [...label].map((symbol) => h("i", {}, symbol));
  return h(
    "span",
    {
      class: isOpen ? "miniature opened" : "miniature",
      "data-look": scene && look,
      "aria-hidden": "true",
    },
    scene && h("span", { class: "scene" }, scene),
    found ? findPicture(found[0]) : h("span", { class: "small-case" }, ...wheels),
  );
}
