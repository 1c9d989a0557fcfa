// Looks at a game's frames, off the main thread. Each answer is also the call for the next frame,
// since a browser slows the timers of a hidden page, but not those of its workers.

import init, { Watcher } from "../../../../generated/screen";
import type { WatchChange } from "../../../../generated/types";
import { unavailable } from "../../../shared/engine/failure";
import { unwrap } from "../../../shared/engine/reply";
import { problemOf } from "../../../shared/ui/text";
import { loadWords } from "../../../shared/words/load";
import { pixelsOf } from "./pixels";

/** `null` while the stream has no picture. */
export type Frame = ImageBitmap | null;
export type Report = { change: WatchChange } | { problem: string } | "next";

/** The rest between frames. Most of a game has no board in view, and needs the processor itself. */
const REST_MS = { noBoard: 600, reading: 60, inView: 250 };
let rest = REST_MS.noBoard;

const watcher = init({ module_or_path: new URL(ASSETS.screen, import.meta.url) }).then(
  () => new Watcher(),
  () => Promise.reject(unavailable()),
);

const report = (said: Report): void => postMessage(said);

self.onmessage = async ({ data: frame }: MessageEvent<Frame>) => {
  try {
    const [looking] = await Promise.all([watcher, loadWords()]);
    const { width, height } = frame ?? { width: 0, height: 0 };
    const seen = frame && looking.see(width, height, pixelsOf(frame, width, height));
    const change = seen ? unwrap<WatchChange>(seen) : "nothing";
    if (change !== "nothing") report({ change });
    if (change === "gone") rest = REST_MS.noBoard;
    else if (change !== "nothing" && change !== "reading") rest = REST_MS.inView;
    setTimeout(report, change === "reading" ? REST_MS.reading : rest, "next");
  } catch (error) {
    report({ problem: problemOf(error) });
  }
};
