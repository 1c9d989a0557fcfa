// The picture on the page: with the path over it, or waiting for the corners of its matrix.

import type { Sighting } from "../../../../generated/types";
import { unavailable } from "../../../shared/engine/failure";
import { button, fill, h, set, svg } from "../../../shared/ui/dom";
import type { Place } from "../../../shared/ui/place";
import { problemOf } from "../../../shared/ui/text";
import { language } from "../../../shared/words/language";
import { say } from "../../../shared/words/say";
import { isSameGrid } from "../likeness";
import { askCorners } from "./corners";
import { type Point, pathMarks, pointIn } from "./marks";
import type { Reply, Request } from "./worker";

interface Shown {
  close(): void;
  trace(grid: string[][], path: Point[], doubts: Point[]): void;
}

interface PictureEvents {
  sighting(seen: Sighting): void;
  /** The picture may be of a riddle, to copy clues from. */
  noBoard(): void;
  /** A code was tapped: its row, with the daemons counting on from the grid, and its column. */
  tap(place: Point): void;
}

const MAX_ZOOM = 3;

let shown: Shown | undefined;

/** Draws over the picture, or takes a board's picture away if `grid` is another board. */
export function trace(grid: string[][], path: Point[], doubts: Point[]): void {
  shown?.trace(grid, path, doubts);
}

/** Rejects if the file is no picture that can be opened. */
export async function show(file: File, place: HTMLElement, events: PictureEvents): Promise<void> {
  shown?.close();
  const href = URL.createObjectURL(file);
  const worker = new Worker(new URL(ASSETS.screenWorker, import.meta.url), {
    type: "module",
    name: language(),
  });
  const failure = new Promise<Reply>((resolve) => {
    worker.onerror = () => resolve({ problem: problemOf(unavailable()), isDecoded: false });
  });
  const note = h("p", { role: "status" }, say("picture-reading"));
  const canvas = svg("svg", { role: "img", "aria-label": say("picture-yours") });
  const marks = svg("g", {});
  const stage = h("div", { class: "shot terminal-palette", hidden: true }, canvas);
  const retry = button({ class: "plain", hidden: true }, tapCorners, say("picture-corners"));
  const zoomer = button({ class: "plain", hidden: true }, () => zoomTo((zoom % MAX_ZOOM) + 1));
  const buttons = h(
    "div",
    { class: "row" },
    zoomer,
    retry,
    button({ class: "plain" }, close, say("picture-remove")),
  );
  const card = h(
    "section",
    { class: "card stack", "aria-label": say("picture-title") },
    note,
    stage,
    buttons,
  );
  let seen: Sighting | undefined;
  let [width, height, zoom] = [0, 0, 1];

  function close(): void {
    worker.terminate();
    URL.revokeObjectURL(href);
    card.remove();
    shown = undefined;
  }

  function refuse(problem: string): never {
    close();
    throw new Error(problem);
  }

  function tell(text: string, isProblem = false): void {
    fill(note, text);
    set(note, { class: isProblem ? "problem" : "note" });
  }

  /** Keeps the middle of the view where it is. */
  function zoomTo(next: number): void {
    const [across, down] = [stage.clientWidth / 2, stage.clientHeight / 2];
    const [x, y] = [(stage.scrollLeft + across) / zoom, (stage.scrollTop + down) / zoom];
    zoom = next;
    stage.style.setProperty("--zoom", `${zoom}`);
    stage.classList.toggle("zoomed", zoom > 1);
    set(stage, { tabindex: zoom > 1 && 0 });
    stage.scrollTo(x * zoom - across, y * zoom - down);
    fill(zoomer, zoom === MAX_ZOOM ? say("picture-zoom-out") : say("picture-zoom-in"));
  }

  function showWhole(): void {
    zoomTo(1);
    zoomer.hidden = true;
    seen = undefined;
    fill(marks);
    set(canvas, { viewBox: `0 0 ${width} ${height}` });
  }

  async function read(corners: Point[]): Promise<void> {
    worker.postMessage({ file, width, height, corners: corners.flat() } satisfies Request);
    const answer = new Promise<Reply>((resolve) => {
      worker.onmessage = ({ data }) => resolve(data);
    });
    const reply = await Promise.race([answer, failure]);
    if ("problem" in reply && !reply.isDecoded) return refuse(reply.problem);
    fill(canvas, svg("image", { href, width, height }), marks);
    stage.hidden = false;
    retry.hidden = "seen" in reply && !!reply.seen?.daemons.length;
    showWhole();
    zoomer.hidden = "seen" in reply && !!reply.seen;
    if ("problem" in reply) {
      tell(reply.problem, true);
    } else if (reply.seen) {
      seen = reply.seen;
      set(canvas, { viewBox: around(seen, width, height) });
      tell(retry.hidden ? say("picture-read") : say("picture-no-daemons"));
      events.sighting(seen);
    } else {
      // A picture with no board in it is most likely a riddle.
      tell(say("picture-may-be-riddle"));
      card.classList.add("copying");
      events.noBoard();
    }
    if (!corners.length && !seen) note.scrollIntoView({ block: "start" });
  }

  async function tapCorners(): Promise<void> {
    showWhole();
    retry.hidden = true;
    card.classList.remove("copying");
    await read(await askCorners(stage, marks, [width, height], tell));
  }

  shown = {
    close,
    trace(grid, path, doubts) {
      if (!seen) return;
      if (!isSameGrid(grid, seen.grid)) return close();
      const { centres } = seen;
      const [size, at] = [pitch(seen), ([row, column]: Place) => centres[row]?.[column]];
      const ring = ([cx, cy]: Point) => svg("circle", { class: "doubt", cx, cy, r: 0.33 * size });
      const centresOf = (places: Place[]) => places.map(at).filter((centre) => !!centre);
      fill(marks, ...pathMarks(centresOf(path), size), ...centresOf(doubts).map(ring));
    },
  };
  canvas.onclick = (event) => {
    const tapped = seen && codeNear(seen, pointIn(marks, event));
    if (tapped) events.tap(tapped);
  };
  fill(place, card);
  // Loading tells the size, and leaves the decoding until the picture is drawn.
  const image = h("img", { src: href });
  await new Promise((onload, onerror) => Object.assign(image, { onload, onerror })).catch(() =>
    refuse(say("picture-unopened")),
  );
  [width, height] = [image.naturalWidth, image.naturalHeight];
  await read([]);
}

function pitch({ centres }: Sighting): number {
  const [[x, y] = [0, 0], [nextX, nextY] = [0, 0]] = centres[0] ?? [];
  return Math.hypot(nextX - x, nextY - y);
}

/** The place of the nearest code, unless none is near. */
function codeNear(seen: Sighting, [x, y]: Point): Point | undefined {
  let [nearest, least]: [Point | undefined, number] = [undefined, 0.75 * pitch(seen)];
  for (const [row, run] of seen.centres.entries())
    for (const [column, centre] of run.entries()) {
      const distance = Math.hypot(centre[0] - x, centre[1] - y);
      if (distance < least) [nearest, least] = [[row, column], distance];
    }
  return nearest;
}

/** The part of the picture that has the board, as a view box. */
function around(seen: Sighting, width: number, height: number): string {
  const span = (axis: 0 | 1, size: number): Point => {
    const places = seen.centres.flat().map((centre) => centre[axis]);
    const from = Math.max(0, Math.min(...places) - pitch(seen));
    return [from, Math.min(size, Math.max(...places) + pitch(seen)) - from];
  };
  const [[left, across], [top, down]] = [span(0, width), span(1, height)];
  return `${left} ${top} ${across} ${down}`;
}
