// Decodes a picture and runs the `screen` module on it, off the main thread.

import init, { checkSize, readPicture } from "../../../../generated/screen";
import type { Sighting } from "../../../../generated/types";
import { unavailable } from "../../../shared/engine/failure";
import { unwrap } from "../../../shared/engine/reply";
import { problemOf } from "../../../shared/ui/text";
import { loadWords } from "../../../shared/words/load";
import { pixelsOf } from "./pixels";

/** `corners` is empty, or has the x and y of each corner of the matrix. */
export type Request = { file: Blob; width: number; height: number; corners: number[] };
/** `seen` is `null` for a picture of something else. */
export type Reply = { seen: Sighting | null } | { problem: string; isDecoded: boolean };

/** Enough for 4K. Phones refuse much larger canvases. */
const CANVAS_PIXELS = 9_000_000;

const ready = init({ module_or_path: new URL(ASSETS.screen, import.meta.url) }).then(
  () => true,
  () => false,
);

async function answer({ file, width, height, corners }: Request): Promise<Reply> {
  let isDecoded = false;
  try {
    const [isReady] = await Promise.all([ready, loadWords()]);
    if (!isReady) throw unavailable();
    unwrap(checkSize(width, height));
    const scale = Math.min(1, Math.sqrt(CANVAS_PIXELS / (width * height)));
    const [across, down] = [Math.ceil(width * scale), Math.ceil(height * scale)];
    const rgba = pixelsOf(await createImageBitmap(file), across, down);
    isDecoded = true;
    const scaled = Float32Array.from(corners, (along) => along * scale);
    const seen = unwrap<Sighting | null>(readPicture(across, down, rgba, scaled));
    if (seen) seen.centres = seen.centres.map((run) => run.map(([x, y]) => [x / scale, y / scale]));
    return { seen };
  } catch (error) {
    return { problem: problemOf(error), isDecoded };
  }
}

self.onmessage = async ({ data }: MessageEvent<Request>) => postMessage(await answer(data));
