// Asking for a game's window or for the camera, and taking in the boards that are seen there.

import { BUFFER_CHOICE } from "../../../generated/keys";
import type { BoardWarning, Sighting } from "../../../generated/types";
import { read } from "../../shared/device/storage";
import { button, byId } from "../../shared/ui/dom";
import { toast, toastError } from "../../shared/ui/toast";
import { say } from "../../shared/words/say";
import { replaceWork } from "../shelf";
import { NO_WORK, state } from "../state";
import { loadPictures, rememberBuffer, takeSighting } from "./actions";
import { isSameGrid } from "./likeness";

const SOURCES = {
  screen: {
    label: say("watch-screen"),
    video: { frameRate: 10, displaySurface: "window" },
    refused: say("watch-screen-refused"),
  },
  camera: {
    label: say("watch-camera"),
    video: { facingMode: "environment", width: 1920, height: 1080, frameRate: 10 },
    refused: say("watch-camera-refused"),
  },
};

/** The matrix of the last board that was seen, until it has gone. */
let seenGrid: string[][] | undefined;

/** Whether the board on the page is that one, perhaps with corrections. */
export function isWatchedBoard(): boolean {
  const own = state.work.board?.entry.grid;
  return !!own && !!seenGrid && isSameGrid(own, seenGrid);
}

function onBoard(seen: Sighting | null): void {
  const wasOnShow = isWatchedBoard();
  seenGrid = seen?.grid;
  if (!seen) return void (wasOnShow && replaceWork(NO_WORK));
  // A player's buffer seldom changes, and there is no time to ask.
  const last = seen.buffer ? null : Number(read(BUFFER_CHOICE)) || null;
  if (seen.buffer) rememberBuffer(seen.buffer);
  const message = say("watch-buffer-assumed", { count: last ?? 0 });
  const assumed: BoardWarning[] = last
    ? [{ line: null, message, place: null, suggestion: null }]
    : [];
  takeSighting(
    { ...seen, buffer: seen.buffer ?? last, warnings: [...seen.warnings, ...assumed] },
    "watched",
  );
}

async function start(source: keyof typeof SOURCES): Promise<void> {
  const { video, refused } = SOURCES[source];
  const ask = source === "screen" ? "getDisplayMedia" : "getUserMedia";
  const stream = await navigator.mediaDevices[ask]({ video, audio: false }).catch((error) => {
    const isRefused = error instanceof DOMException && error.name === "NotAllowedError";
    toast(isRefused ? refused : say("watch-unopened", { source }));
  });
  if (!stream) return;
  const pictures = await loadPictures().catch((error) => {
    for (const track of stream.getTracks()) track.stop();
    throw error;
  });
  seenGrid = undefined;
  pictures.watch(stream, source, byId("watch"), { board: onBoard, failure: toast });
}

/** A phone cannot share a window, and no browser offers either without HTTPS. */
export function watchButtons(): HTMLElement[] {
  const devices: Partial<MediaDevices> | undefined = navigator.mediaDevices;
  // Some phones have the function, which then always fails.
  const isComputer = matchMedia("(pointer: fine)").matches;
  const sources = [
    isComputer && devices?.getDisplayMedia && "screen",
    devices?.getUserMedia && "camera",
  ] as const;
  return sources.flatMap((source) =>
    source
      ? button({ class: "plain" }, () => start(source).catch(toastError), SOURCES[source].label)
      : [],
  );
}
