import { h } from "../ui/dom";
import { say } from "../words/say";

/** Pixels to a unit of the drawing: sharp on a phone, and small enough for a chat. */
const SCALE = 2;

export function svgUrl(markup: string): string {
  return `data:image/svg+xml,${encodeURIComponent(markup)}`;
}

export async function pngOf(markup: string): Promise<Blob> {
  const image = h("img", { src: svgUrl(markup) });
  await image.decode();
  const canvas = h("canvas", { width: image.width * SCALE, height: image.height * SCALE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error(say("site-picture-too-large"));
  return png;
}
