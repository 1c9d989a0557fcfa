import {
  asset,
  boardOnShow,
  button,
  cell,
  expect,
  expectAccessible,
  GOLDEN,
  LEVELS,
  openLock,
  picklock,
  test,
} from "./support";

test("seeds give the same locks and boards in the browser as natively", async ({ page }) => {
  const locks = GOLDEN.filter((entry) => entry.wheels);
  const deals = GOLDEN.filter((entry) => entry.deal);
  expect(Math.min(locks.length, deals.length)).toBeGreaterThan(5);
  await page.goto("breach/");
  const generate = async ([script, entries]) => {
    const worker = new Worker(`../${script}`, { type: "module" });
    const one = ({ wheels, alphabet, difficulty, seed, edition = 1, pins = false }) =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => resolve(JSON.parse(data).outcome.Ok);
        const request = JSON.stringify({ wheels, alphabet, difficulty, seed, edition, pins });
        worker.postMessage({ module: "tools", question: { name: "generateLock", request } }, [
          port2,
        ]);
      });
    return Promise.all(entries.map(one));
  };
  expect(await page.evaluate(generate, [asset("worker"), locks])).toEqual(
    locks.map(({ id }) => id),
  );

  const newest = locks.map((entry) => ({ ...entry, edition: 2 })).slice(0, 15);
  const natively = ({ wheels, alphabet, difficulty, seed, edition = 1, pins = false }) =>
    picklock(
      `lock new --wheels ${wheels} --alphabet ${alphabet} --difficulty ${difficulty} --seed ${seed} --edition ${edition}${pins ? " --pins" : ""}`,
    ).id;
  expect(await page.evaluate(generate, [asset("worker"), newest])).toEqual(newest.map(natively));

  const pinned = locks.map((entry) => ({ ...entry, pins: true })).slice(0, 9);
  expect(await page.evaluate(generate, [asset("worker"), pinned])).toEqual(pinned.map(natively));

  for (const { deal, id } of deals) {
    const { grid, daemons } = picklock(`breach show ${id}`);
    await page.goto(`breach/#${deal}`);
    await expect(page.getByRole("gridcell")).toHaveText(grid.flat());
    await expect(page.locator(".daemon .lane-codes > *")).toHaveText(daemons.flat());
  }
});

test("the home page opens an id or a whole link", async ({ page }) => {
  await page.goto("./");
  await page.getByText("Open an id or a link").click();
  await page.getByRole("textbox").fill("what?");
  await button(page, "Open").click();
  await expect(page.getByRole("alert")).toContainText("not an id");
  await page.getByRole("textbox").fill(` https://games.example/lock/#${LEVELS[20].id} `);
  await button(page, "Open").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText(LEVELS[20].name);
});

for (const [colorScheme, viewport] of [
  ["light", { width: 360, height: 560 }],
  ["dark", { width: 1440, height: 900 }],
] as const) {
  test.describe(`${colorScheme} at ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport, contextOptions: { reducedMotion: "reduce" } });

    test("axe finds nothing on the home page or in Padlock", async ({ page }) => {
      await page.goto("./");
      await expectAccessible(page);
      await openLock(page);
      await page.locator(".clue .tile").first().click();
      await expectAccessible(page);
      for (const name of [/Rules/, "All locks", "Settings", "Hint"]) {
        await page.keyboard.press("Escape");
        await button(page, name).click();
        await page.locator("dialog, .step").first().waitFor();
        await expectAccessible(page);
      }
      await button(page, "Solution").click();
      await button(page, "Show it").click();
      await expectAccessible(page);
    });

    test("axe finds nothing in Breach", async ({ page }) => {
      await page.goto("breach/");
      await cell(page, (await boardOnShow(page)).path[0]).click();
      await expectAccessible(page);
      for (const name of ["Pause", "Give up", "Other modes", "Settings and keys"]) {
        await button(page, name).click();
        await expectAccessible(page);
      }
    });
  });
}
