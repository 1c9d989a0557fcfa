import { assetAddress } from "../site/assets";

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
  for (const [family, file, weight, sizeAdjust] of FACES) {
    // Without the arrows, of which the faces have only two.
    const features = { weight, sizeAdjust, display, unicodeRange: "U+0-2122" } as const;
    document.fonts.add(new FontFace(family, `url(${assetAddress(file)})`, features));
  }
}
