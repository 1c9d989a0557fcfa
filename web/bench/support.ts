import { appendFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { asset, readText } from "../tests/support";

/** `name` is the figure's in docs/figures.md. `cargo xtask bench` names the file to write to. */
export function report(name: string, amount: string) {
  if (process.env.FIGURES) appendFileSync(process.env.FIGURES, `${name}\t${amount}\n`);
  else console.log(`${name}: ${amount}`);
}

export function percentile(times: number[], percent: number) {
  return `${times.toSorted((a, b) => a - b)[Math.floor((percent / 100) * times.length)]} ms`;
}

/** Opens a page with `newEngine`, which gives a way to ask one that keeps its saves in `saves`. */
export async function openWithEngine(page: Page) {
  await page.route("**/bindings.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: readText("web/generated/play.js") }),
  );
  await page.goto("./");
  await page.evaluate(async (wasm) => {
    const { default: init, Engine } = await import(`${location.href}bindings.js`);
    await init({ module_or_path: wasm });
    window.newEngine = (saves = new Map()) => {
      const engine = new Engine({
        read: (key) => saves.get(key),
        write: (key, text) => !!saves.set(key, text),
        keys: () => [...saves.keys()],
      });
      return (name, request, seed = 0) =>
        engine.ask(name, JSON.stringify(request), JSON.stringify({ today: 0, now: 0, seed }));
    };
  }, asset("play"));
}
