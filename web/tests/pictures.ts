// Screenshots for the picture reader, drawn by the browser in its own typeface.

import type { Page } from "@playwright/test";
import type { Tab } from "./other-browsers";

interface Drawing {
  board?: { grid: string[][]; daemons: string[][]; buffer: number };
  /** A cell to cover up. */
  covered?: number[];
  /** The cells that have been picked. */
  picks?: number[][];
  /** Applied to the whole screen, as for `setTransform`. */
  transform?: number[];
}

/** A 1080p PNG, in base64. A cell's centre is at 300 + 64 × column, 380 + 64 × row. */
export function drawScreen(page: Pick<Tab, "evaluate">, drawing: Drawing): Promise<string> {
  return page.evaluate(({ board, covered, picks = [], transform }) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1920, height: 1080 });
    const pen = canvas.getContext("2d");
    pen.fillStyle = "#121018";
    pen.fillRect(0, 0, 1920, 1080);
    if (transform) pen.setTransform(...transform);
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", strokeStyle: "#667030" });
    const write = (text, x, y, size, fillStyle) =>
      Object.assign(pen, { font: `${size}px sans-serif`, fillStyle }).fillText(text, x, y);
    write("Can you crack the code?", 520, 290, 30, "#d0ed57");
    for (const [row, codes] of (board?.grid ?? []).entries())
      for (const [at, code] of codes.entries())
        write(code, 300 + 64 * at, 380 + 64 * row, 27, "#d0ed57");
    for (const [row, codes] of (board?.daemons ?? []).entries())
      for (const [at, code] of codes.entries())
        write(code, 960 + 42 * at, 360 + 70 * row, 21, "#fff");
    for (let slot = 0; slot < board?.buffer; slot++) pen.strokeRect(945 + 42 * slot, 200, 30, 30);
    for (const [slot, [row, column]] of picks.entries()) {
      pen.fillStyle = "#121018";
      pen.fillRect(275 + 64 * column, 355 + 64 * row, 50, 50);
      write("[ ]", 300 + 64 * column, 380 + 64 * row, 27, "#445");
      write(board.grid[row][column], 960 + 42 * slot, 215, 19, "#d0ed57");
    }
    if (covered) pen.fillRect(280 + 64 * covered[1], 360 + 64 * covered[0], 40, 40);
    return canvas.toDataURL().split(",")[1];
  }, drawing);
}

export function sendFile(
  page: Pick<Tab, "evaluate">,
  how: "paste" | "drop",
  type: string,
  base64: string,
) {
  return page.evaluate(
    ([how, type, base64]) => {
      const data = new DataTransfer();
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      data.items.add(new File([bytes], "file", { type }));
      dispatchEvent(
        how === "paste"
          ? new ClipboardEvent(how, { clipboardData: data })
          : new DragEvent(how, { dataTransfer: data }),
      );
    },
    [how, type, base64],
  );
}

/** Makes every shared window and every camera show what `showInStream` was last given. */
export function feedStream(page: Page) {
  return page.addInitScript(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 1920, height: 1080 });
    const pen = canvas.getContext("2d");
    const open = async () => {
      window.stream = canvas.captureStream();
      pen.fillRect(0, 0, 1920, 1080);
      return window.stream;
    };
    Object.assign(navigator.mediaDevices, { getDisplayMedia: open, getUserMedia: open });
    window.showFrame = (picture) => pen.drawImage(picture, 0, 0);
  });
}

export async function showInStream(page: Page, base64: string) {
  await page.getByRole("region", { name: "Watching" }).waitFor();
  await page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    window.showFrame(image);
    performance.mark("shown");
  }, base64);
}
