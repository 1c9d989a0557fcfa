import { say } from "../../../shared/words/say";
/** `source` as four bytes a pixel, drawn at this size. */
export function pixelsOf(source: ImageBitmap, width: number, height: number): Uint8Array {
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) throw new Error(say("site-no-pictures"));
  canvas.imageSmoothingQuality = "high";
  canvas.drawImage(source, 0, 0, width, height);
  source.close();
  return new Uint8Array(canvas.getImageData(0, 0, width, height).data.buffer);
}
