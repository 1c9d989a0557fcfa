// Prints timings. It asserts only that the work was done, never how fast.

import { asset, expect, picklock, test } from "../tests/support";
import { openWithEngine, percentile, report } from "./support";

test("generating five wheels", async ({ page }) => {
  await page.goto("./");
  for (const difficulty of ["easy", "medium", "hard"]) {
    const measure = async ([script, difficulty]) => {
      const worker = new Worker(script, { type: "module" });
      const times = [];
      for (let seed = 0; seed <= 200; seed++) {
        const { port1, port2 } = new MessageChannel();
        const began = performance.now();
        const request = { wheels: 5, alphabet: "0123456789", difficulty, seed, edition: 1 };
        worker.postMessage({ name: "generateLock", request: JSON.stringify(request) }, [port2]);
        const { data } = await new Promise((resolve) =>
          Object.assign(port1, { onmessage: resolve }),
        );
        // The first includes the download.
        if (seed && JSON.parse(data).outcome.Ok) times.push(performance.now() - began);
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
  await openWithEngine(page);
  const times = await page.evaluate(() => {
    const ask = window.newEngine();
    const request = { action: { deal: { tier: 6, isPractice: false } }, clock: "normal" };
    return Array.from({ length: 200 }, (_, seed) => {
      const began = performance.now();
      ask("playBreach", request, seed);
      return performance.now() - began;
    });
  });
  expect(times).toHaveLength(200);
  report("Generate a top-tier board in Chromium, 95th percentile", percentile(times, 95));
});
