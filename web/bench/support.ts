import { appendFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { readText } from "../tests/support";

/** `name` is the figure's in docs/figures.md. `cargo xtask bench` names the file to write to. */
export function report(name: string, amount: string) {
  if (process.env.FIGURES) appendFileSync(process.env.FIGURES, `${name}\t${amount}\n`);
  else console.log(`${name}: ${amount}`);
}

export function percentile(times: number[], percent: number) {
  return `${times.toSorted((a, b) => a - b)[Math.floor((percent / 100) * times.length)]} ms`;
}

/** Opens a page from which the engine's own bindings can be imported, as `bindings.js`. */
export async function openWithBindings(page: Page) {
  await page.route("**/bindings.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: readText("web/generated/play.js") }),
  );
  await page.goto("./");
}
