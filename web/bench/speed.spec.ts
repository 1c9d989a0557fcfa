// Prints timings. It asserts only that the work was done, never how fast.

import type { Page } from "@playwright/test";
import { asset, expect, picklock, readText, test } from "../tests/support";
import { openWithEngine, percentile, report } from "./support";

/** The milliseconds that the worker takes over each request, once it has loaded. */
async function timeTool(page: Page, name: string, requests: unknown[]) {
  const measure = async ([script, name, requests]) => {
    const worker = new Worker(script, { type: "module" });
    const times = [];
    for (const request of [requests[0], ...requests]) {
      const { port1, port2 } = new MessageChannel();
      const began = performance.now();
      const question = { name, request: JSON.stringify(request) };
      worker.postMessage({ module: "tools", question }, [port2]);
      const { data } = await new Promise((onmessage) => Object.assign(port1, { onmessage }));
      if (JSON.parse(data).outcome.Ok) times.push(performance.now() - began);
    }
    return times.slice(1);
  };
  const times = await page.evaluate(measure, [asset("worker"), name, requests]);
  expect(times).toHaveLength(requests.length);
  return times;
}

for (const [wheels, difficulty] of [
  [4, "hard"],
  [5, "easy"],
  [5, "medium"],
  [5, "hard"],
]) {
  test(`generating ${wheels} wheels, ${difficulty}`, async ({ page }) => {
    await page.goto("./");
    const wishes = { wheels, alphabet: "0123456789", difficulty, edition: 2 };
    const requests = Array.from({ length: 200 }, (_, seed) => ({ ...wishes, seed }));
    report(
      `Edition 2: ${wheels} wheels, ${difficulty}, in Chromium, 95th percentile`,
      percentile(await timeTool(page, "generateLock", requests), 95),
    );
  });
}

for (const [wheels, symbols, alphabet, length] of [
  [4, "digits", "0123456789", 100],
  [5, "digits", "0123456789", 100],
  [4, "letters", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 40],
  [5, "letters", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 40],
]) {
  test(`generating ${wheels} ${symbols}, pin by pin`, async ({ page }) => {
    await page.goto("./");
    const wishes = { wheels, alphabet, difficulty: "hard", pins: true, edition: 1 };
    const requests = Array.from({ length }, (_, seed) => ({ ...wishes, seed }));
    report(
      `Pin by pin: ${wheels} ${symbols}, hard, in Chromium, 95th percentile`,
      percentile(await timeTool(page, "generateLock", requests), 95),
    );
  });
}

test("judging pins", async ({ page }) => {
  const { chapters } = JSON.parse(readText("web/packs/pins.json"));
  const ids = chapters.flatMap(({ locks }) => locks.map(({ id }) => id));
  await openWithEngine(page);
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const times = await page.evaluate((ids) => {
    const ask = window.newEngine();
    return ids.flatMap((pack) => {
      ask("openLock", { pack });
      return [0, 1, 2, 3].map((symbol) => {
        const began = performance.now();
        ask("playLock", { pin: { isThere: false, wheel: null, symbol } });
        return performance.now() - began;
      });
    });
  }, ids);
  report("Judge a pin at quarter speed, in Chromium, 95th percentile", percentile(times, 95));
});

test("a first hint on four hard wheels", async ({ page }) => {
  const lock = (seed: number) => picklock(`lock new --wheels 4 --difficulty hard --seed ${seed}`);
  const ids = Array.from({ length: 200 }, (_, seed) => lock(seed).id);
  await openWithEngine(page);
  const saves = await page.evaluate((ids) => {
    const ask = window.newEngine();
    return ids.map((id) => JSON.parse(ask("openLock", { endless: id })).outcome.Ok.save);
  }, ids);
  report(
    "A first hint on 4 hard wheels, in Chromium, 95th percentile",
    percentile(await timeTool(page, "takeHint", saves), 95),
  );
});

for (const [name, wheels, alphabet, mayRepeat, games, percent] of [
  ["4 pegs of 6, in Chromium, 95th percentile", 4, "123456", true, 40, 95],
  ["4 different digits, in Chromium, 95th percentile", 4, "0123456789", false, 40, 95],
  ["5 letters, in Chromium, slowest", 5, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", true, 2, 99.9],
  ["7 digits, in Chromium, slowest", 7, "0123456789", true, 2, 99.9],
])
  test(`advice on ${name}`, async ({ page }) => {
    // A player who tries codes that could be right, and so soon leaves the book.
    let state = 1;
    const draw = (items) => {
      state = (state * 48271) % 2147483647;
      return items[state % items.length];
    };
    const ids = [];
    for (let game = 0; game < games; game++) {
      const clues = mayRepeat ? [] : [{ kind: "distinct", count: wheels }];
      const solve = () => picklock("lock solve", JSON.stringify({ wheels, alphabet, clues }));
      const anyCode = () => {
        const code = Array.from({ length: wheels }, () => draw(alphabet));
        return mayRepeat || new Set(code).size === wheels ? code : anyCode();
      };
      const secret = anyCode();
      for (let solved = solve(); solved.count > 1; solved = solve()) {
        ids.push(solved.id);
        const guess = solved.count > 100 ? anyCode() : [...draw(solved.solutions)];
        const bulls = guess.filter((symbol, wheel) => symbol === secret[wheel]).length;
        const copies = (code, symbol) => code.filter((own) => own === symbol).length;
        const right = [...new Set(guess)].reduce(
          (sum, it) => sum + Math.min(copies(guess, it), copies(secret, it)),
          0,
        );
        clues.push({ kind: "guess", guess: guess.join(""), bulls, cows: right - bulls });
      }
    }
    await page.goto("./");
    report(`Advice on ${name}`, percentile(await timeTool(page, "advise", ids), percent));
  });

test("picking on the top tier", async ({ page }) => {
  const boards = Array.from({ length: 20 }, (_, seed) =>
    picklock(`breach new --tier 6 --seed ${seed}`),
  );
  await page.goto("breach/");
  await expect(page.getByRole("grid")).toBeVisible();
  const play = async (boards) => {
    const afterPaint = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const laidOut = () => {
      document.body.getBoundingClientRect();
      return performance.now();
    };
    const [picks, sequels] = [[], []];
    for (const { deal, path } of boards) {
      history.replaceState(null, "", `#${deal}`);
      dispatchEvent(new Event("hashchange"));
      for (const [row, column] of path) {
        await afterPaint();
        // These two enclose all that the pick leaves for after its paint.
        const painted = afterPaint().then(() => performance.now());
        const began = performance.now();
        document.querySelector("#matrix").children[row].children[column].click();
        picks.push(laidOut() - began);
        sequels.push((await afterPaint().then(laidOut)) - (await painted));
      }
    }
    return { picks, sequels };
  };
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  const { picks, sequels } = await page.evaluate(play, boards);
  report("A top-tier pick at quarter speed", percentile(picks, 50));
  report("A top-tier pick at quarter speed, 95th percentile", percentile(picks, 95));
  report("The tray, flight and speech that follow it", percentile(sequels, 50));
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
