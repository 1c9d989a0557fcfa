// What goes to the printer, whether by a button here or by the browser's own menu.

import { byId } from "../shared/ui/dom";

export interface PrintJob {
  /** SVG: the engine's own markup, in which it has escaped every word of the host's. */
  pages: string[];
  /** CSS that prints them. */
  style: string;
}

const sheet = new CSSStyleSheet();
let requested: PrintJob | undefined;

/** `usual` gives what to print when nothing else was asked for. */
export function connectPrinter(usual: () => PrintJob): void {
  document.adoptedStyleSheets = [sheet];
  // Dozens of pages are too many to lay out at every keystroke.
  addEventListener("beforeprint", () => {
    const { pages, style } = requested ?? usual();
    sheet.replaceSync(style);
    byId("print").innerHTML = pages.map((page) => `<div class="page">${page}</div>`).join("");
  });
  // A phone's browser is done with `print` at once, and asks again whenever its options change. So
  // there a job lasts until the player is back on the page.
  const endJob = (): void => {
    requested = undefined;
  };
  if (matchMedia("(pointer: fine)").matches) addEventListener("afterprint", endJob);
  addEventListener("focus", endJob);
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, endJob, true);
}

export function printJob(job?: PrintJob): void {
  requested = job;
  print();
}
