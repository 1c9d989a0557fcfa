// Prints timings. It asserts only that the work was done, never how fast.

import { asset, expect, picklock, test } from "../tests/support";
import { openWithBindings, percentile, report } from "./support";

test("generating five wheels", async ({ page }) => {
  await page.goto("./");
  for (const difficulty of ["easy", "medium", "hard"]) {
    const measure = async ([script, difficulty]) => {
      const worker = new Worker(script, { type: "module" });
      const times = [];
      for (let seed = 0; seed <= 200; seed++) {
        const { port1, port2 } = new MessageChannel();
        const began = performance.now();
        worker.postMessage(
          { name: "generateLock", parameters: [5, "0123456789", difficulty, seed] },
          [port2],
        );
        const { data } = await new Promise((resolve) =>
          Object.assign(port1, { onmessage: resolve }),
        );
        // The first includes the download.
        if (seed && data.result) times.push(performance.now() - began);
      }
      return times;
    };
    const times = await page.evaluate(measure, [asset("worker"), difficulty]);
    expect(times).toHaveLength(200);
    report(`Generate 5 wheels, ${difficulty}, in Chromium, 95th percentile`, percentile(times, 95));
  }
});

test("picking on the top tier", async ({ page }) => {
  const boards = Array.from({ length: 20 }, (_, seed) =>
    picklock(`breach new --tier 6 --seed ${seed}`),
  );
  await page.goto("breach/");
  await expect(page.getByRole("grid")).toBeVisible();
  const play = async (boards) => {
    const times = [];
    const time = async (act: () => void) => {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const began = performance.now();
      act();
      document.body.getBoundingClientRect();
      return performance.now() - began;
    };
    for (const { deal, path } of boards) {
      history.replaceState(null, "", `#${deal}`);
      await time(() => dispatchEvent(new Event("hashchange")));
      for (const [row, column] of path) {
        times.push(
          await time(() =>
            document.querySelector("#matrix").children[row].children[column].click(),
          ),
        );
      }
    }
    return times;
  };
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate(play, boards);
  report("A top-tier pick at quarter speed", percentile(times, 50));
  report("A top-tier pick at quarter speed, 95th percentile", percentile(times, 95));
  await expect(page.getByRole("heading", { name: /Breached/ })).toBeVisible();
});

test("generating a top-tier board", async ({ page }) => {
  await openWithBindings(page);
  const measure = async (wasm: string) => {
    const { default: init, Breach, Results } = await import(`${location.href}bindings.js`);
    await init({ module_or_path: wasm });
    const [breach, results] = [new Breach(), new Results()];
    return Array.from({ length: 200 }, (_, seed) => {
      const began = performance.now();
      breach.dealAside(false, 6, seed, "normal", results);
      return performance.now() - began;
    });
  };
  const times = await page.evaluate(measure, asset("play"));
  expect(times).toHaveLength(200);
  report("Generate a top-tier board in Chromium, 95th percentile", percentile(times, 95));
});
