import { assetAddress } from "../site/assets";
import { language } from "../words/language";

/** Each is scaled to the width of the face that stands in for it, so that no line breaks anew. */
const FACES = [
  ["Onest", ASSETS.textFace, "400", "95.5%"],
  ["Onest", ASSETS.boldFace, "700", "99.7%"],
  ["Literata", ASSETS.brassFace, "700", "102%"],
  ["Kode", ASSETS.terminalFace, "500 700", "100%"],
] as const;

const isStored = navigator.serviceWorker?.controller;
// They then come at once, and no stand-in need show.
if (isStored) addFaces();

/** Call it once the first move is possible. */
export function addFaces(): void {
  if (document.fonts.size) return;
  const display = isStored ? "block" : "swap";
  for (const [index, [family, latin, weight, sizeAdjust]] of FACES.entries()) {
    const add = (file: string, unicodeRange: string): void => {
      const features = { weight, sizeAdjust, display, unicodeRange } as const;
      document.fonts.add(new FontFace(family, `url(${assetAddress(file)})`, features));
    };
    // Without the arrows, of which the faces have only two.
    add(latin, "U+0-2122");
    const cyrillic = CYRILLIC_FACES[index];
    if (cyrillic && language() === "ru") add(cyrillic, "U+400-45F,U+2116");
  }
}
