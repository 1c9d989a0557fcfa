// Watching a game's window, or a television through the camera. No frame leaves the device.

import type { Sighting } from "../../../../generated/types";
import { unavailable } from "../../../shared/engine/failure";
import { button, fill, h, set } from "../../../shared/ui/dom";
import { problemOf } from "../../../shared/ui/text";
import { language } from "../../../shared/words/language";
import { say } from "../../../shared/words/say";
import { keepAwake } from "./awake";
import { drawGlance, type Glance } from "./glance";
import { canFloat, float } from "./on-top";
import type { Frame, Report } from "./watch-worker";

interface WatchEvents {
  /** `null` when the board has gone. */
  board(seen: Sighting | null): void;
  failure(problem: string): void;
}

/** In pixels. A screen is read well at this height, and a television may be a part of the picture. */
const HEIGHTS = { screen: 720, camera: 1080 };

const WAITING = say("watch-waiting");

/** `idle` is what the panel says while it has no path. */
let watching: { panel: HTMLElement; idle: string; stop(): void } | undefined;

/** Shows the path that the page has found, if a game is being watched. */
export function glance(board: Glance | null): void {
  if (watching) drawGlance(watching.panel, board ?? watching.idle);
}

export function watch(
  stream: MediaStream,
  source: keyof typeof HEIGHTS,
  place: HTMLElement,
  events: WatchEvents,
): void {
  watching?.stop();
  const worker = new Worker(new URL(ASSETS.watchWorker, import.meta.url), {
    type: "module",
    name: language(),
  });
  const video = h("video", { playsinline: true, "aria-label": say("watch-video") });
  const panel = h("div", { class: "glance terminal-palette" });
  const home = h("div", {}, panel);
  let unfloat: (() => void) | undefined;
  const keepOnTop = async (): Promise<void> => {
    set(onTop, { hidden: true });
    const onClose = (): void => {
      fill(home, panel);
      set(onTop, { hidden: false });
    };
    unfloat = await float(panel, onClose).catch(() => void onClose());
  };
  const onTop = button({ class: "strong", hidden: !canFloat() }, keepOnTop, say("watch-on-top"));
  const card = h(
    "section",
    { class: `card stack watch ${source}`, "aria-label": say("watch-title") },
    home,
    video,
    h("div", { class: "row" }, onTop, button({ class: "plain" }, stop, say("watch-stop"))),
    h("p", { class: "note" }, say("watch-private")),
  );
  // A phone that is aimed at a television is not touched for minutes.
  const letSleep = source === "camera" ? keepAwake() : undefined;

  function stop(): void {
    watching = undefined;
    worker.terminate();
    for (const track of stream.getTracks()) track.stop();
    letSleep?.();
    unfloat?.();
    card.remove();
  }

  function fail(problem: string): void {
    stop();
    events.failure(problem);
  }

  function show(seen: Sighting | null, idle: string): void {
    if (watching) watching.idle = idle;
    if (!seen) glance(null);
    events.board(seen);
  }

  async function send(): Promise<void> {
    const { videoWidth: width, videoHeight: height } = video;
    const resizeHeight = Math.min(height, HEIGHTS[source] * (height > width ? 2 : 1));
    // Plain interpolation is cheaper, and skips no pixel until the size is more than halved.
    const resizeQuality = height > 2 * resizeHeight ? "medium" : "low";
    const size = { resizeHeight, resizeQuality } as const;
    const frame: Frame = await createImageBitmap(video, size).catch(() => null);
    worker.postMessage(frame, frame ? [frame] : []);
  }

  worker.onerror = () => fail(problemOf(unavailable()));
  worker.onmessage = ({ data }: MessageEvent<Report>) => {
    if (data === "next") send();
    else if ("problem" in data) fail(data.problem);
    else if (data.change === "gone") show(null, WAITING);
    else if (data.change === "begun") show(null, say("watch-begun"));
    else if (typeof data.change === "object") show(data.change.board, WAITING);
  };
  // The browser has its own button that ends a share.
  const ended = source === "screen" ? say("watch-screen-ended") : say("watch-camera-ended");
  for (const track of stream.getTracks()) track.onended = () => fail(ended);
  watching = { panel, idle: WAITING, stop };
  glance(null);
  fill(place, card);
  card.scrollIntoView({ block: "nearest" });
  Object.assign(video, { srcObject: stream, muted: true });
  video.play().catch(() => {});
  send();
}
