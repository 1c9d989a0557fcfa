import {
  allowOnly,
  boardOnShow,
  button,
  cell,
  expect,
  expectAccessible,
  expectInView,
  pickAll,
  picklock,
  press,
  pressTwice,
  test,
} from "./support";

const TOP = picklock("breach new --tier 6 --seed 4");

async function win(page) {
  for (const place of (await boardOnShow(page)).path) await press(cell(page, place));
  await expectEnding(page, /Breached/);
}

/** The debrief comes a frame after the last pick, and a faked clock has frames only when it runs. */
async function expectEnding(page, name: string | RegExp) {
  await page.clock.runFor(50);
  await expect(page.getByRole("heading", { name })).toBeVisible();
}

/** Past the first board, which has no clock, with time standing still. */
async function startAsRegular(page) {
  await page.clock.install({ time: 0 });
  await page.goto("breach/");
  await expect(page.locator("#time")).toHaveText("no clock");
  await win(page);
  await page.clock.pauseAt(3_600_000);
}

test("a run climbs all six tiers by real clicks, and stays on the sixth", async ({ page }) => {
  await startAsRegular(page);
  for (const tier of [2, 3, 4, 5, 6, 6]) {
    await press(button(page, `Next: tier ${tier}`));
    expect((await boardOnShow(page)).tier).toBe(tier);
    await win(page);
  }
  await page.clock.runFor(1_000);
  await expect(page.locator("#cracked")).toHaveText("7");
  await press(button(page, "Other modes"));
  await expect(page.getByText("best streak 7")).toBeVisible();
});

test("pausing and reloading keep the clock and the picks, and then the time runs out", async ({
  page,
}) => {
  const time = page.locator("#time");
  await startAsRegular(page);
  await press(button(page, "Next: tier 2"));
  await press(cell(page, (await boardOnShow(page)).path[0]));
  await page.clock.runFor(5_000);
  await press(button(page, "Pause"));
  await expect(page.getByRole("grid")).toBeHidden();
  await page.clock.fastForward(60_000);
  await press(button(page, "Resume"));
  await expect(time).toHaveText("40.0");

  await page.clock.runFor(2_500);
  await page.reload();
  await expect(time).toHaveText("37.5");
  await press(button(page, "Resume"));
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
  await page.clock.fastForward(38_000);
  await expectEnding(page, "Failed: out of time");
  await expect(time).toHaveText("0.0");
});

test("a linked board waits for its first pick, and can be lost by buffer and retried", async ({
  page,
}) => {
  await startAsRegular(page);
  const board = picklock("breach solve", "1C 55\nBD E9\n\n1C BD\nBuffer: 2");
  await page.goto(`breach/#${board.id}`);
  await expect(page.locator("#word")).toHaveText("The clock starts at your first pick.");
  await page.clock.fastForward(60_000);
  await press(cell(page, [1, 0]), { force: true });
  await expect(page.locator("#word")).toHaveText("Pick from the top row.");
  await press(cell(page, [0, 1]));
  await expectEnding(page, "Failed: too few slots left");
  await expect(page.getByText("Pick 1 made a win impossible.")).toBeVisible();
  await press(button(page, "Retry"));
  for (const key of ["Enter", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await expectEnding(page, /Breached/);
  await expect(
    page.getByText("2 picks, par 2. Won on the very last slot. Unscored."),
  ).toBeVisible();
});

test("practice has hints and undo, and keys read the board out", async ({ page }) => {
  await startAsRegular(page);
  await press(button(page, "Other modes"));
  await press(page.getByRole("radio", { name: "Practice" }));
  await press(button(page, "Deal a board"));
  const { par } = await boardOnShow(page);
  for (const key of ["h", "Enter", "u", "b"]) await page.keyboard.press(key);
  await expect(page.getByRole("status")).toHaveText("Buffer: empty. 6 of 6 slots free.");
  for (let pick = 0; pick < par; pick++)
    for (const key of ["h", "Enter"]) await page.keyboard.press(key);
  await expectEnding(page, /Breached/);
});

test("a double press on Resume picks no cell, however late the page hears of it", async ({
  page,
}) => {
  await page.goto(`breach/#${TOP.id}`);
  await press(cell(page, TOP.path[0]));
  await press(button(page, "Pause"));
  await pressTwice(button(page, "Resume"));
  await press(button(page, "Pause"));
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
  await expect(page.locator("#matrix")).not.toHaveClass(/nudge/);
});

/** Its second pick serves both daemons, and its third wins on the last slot. */
const TIGHT = picklock("breach solve", "1C E9\nBD 55\n\n1C BD\nBD 55\nBuffer: 3");

const scene = (page) => page.getByRole("img", { name: /defences down/ });

test("a first board acts out one upload, until the first pick", async ({ page }) => {
  await page.goto("breach/");
  const { grid, daemons } = await boardOnShow(page);
  const shown = (lane: string) =>
    page
      .locator(`${lane} [data-lesson]`)
      .evaluateAll((slots) => slots.map((slot) => slot.getAttribute("data-lesson")));
  await expect(scene(page)).toBeVisible();
  const [buffer, daemon] = [await shown(".buffer"), await shown(".daemon")];
  expect(daemons).toContainEqual(daemon);
  expect(buffer.slice(-daemon.length)).toEqual(daemon);
  expect(grid[0]).toContain(buffer[0]);
  await expect(page.locator(".lesson > g")).toHaveCount(buffer.length);
  await press(page.locator(".cell.hinted"));
  await expect(page.locator("[data-lesson], .lesson > g")).toHaveCount(0);
});

test("each tier has a target of its own, with a defence for each daemon", async ({ page }) => {
  const names = new Set();
  for (const tier of [1, 2, 3, 4, 5, 6]) {
    const { deal, daemons } = picklock(`breach new --tier ${tier} --seed 4`);
    await page.goto(`breach/#${deal}`);
    await expect(page.locator("#deal")).toContainText(deal);
    await expect(page.locator(".guard")).toHaveCount(daemons.length);
    await expectInView(page, "#scene, #matrix, .lane, #foot");
    names.add(await page.locator("#scene > b").textContent());
  }
  expect(names.size).toBe(6);
});

test("a defence falls to an upload but not to a plan, and the picks leave a circuit", async ({
  page,
}) => {
  await page.goto(`breach/#${TIGHT.id}`);
  await press(button(page, "Plan"));
  await pickAll(page, TIGHT.path.slice(0, 2));
  await expect(page.locator(".guard[data-standing=marked]")).toHaveCount(1);
  await expect(scene(page)).toHaveAccessibleName(/0 of 2/);
  await press(button(page, "Run"));
  await expect(scene(page)).toHaveAccessibleName(/1 of 2/);
  await expect(page.locator(".own .wire")).toHaveCount(1);
  await expectAccessible(page);
});

for (const [reducedMotion, flashes] of [
  ["no-preference", ["Overlap ×2", "Last slot!"]],
  ["reduce", []],
] as const)
  test(`an overlap and a last-slot win, with motion set to ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(`breach/#${TIGHT.id}`);
    await expect(scene(page)).toBeVisible();
    const seen = await page.locator("#game").evaluateHandle((game) => {
      const texts: string[] = [];
      new MutationObserver((changes) =>
        texts.push(
          ...changes.flatMap((it) =>
            [...it.addedNodes].map((node: HTMLElement) => node.dataset?.text),
          ),
        ),
      ).observe(game, { childList: true, subtree: true });
      return texts;
    });
    for (const [made, place] of TIGHT.path.entries()) {
      await press(cell(page, place));
      await expect(page.locator(".own > g")).toHaveCount(made + 1);
    }
    await expect(page.getByText("Won on the very last slot.")).toBeVisible();
    expect((await seen.jsonValue()).filter(Boolean)).toEqual(flashes);
    const isMoving = await page.evaluate(() =>
      document.getAnimations().some((it) => "animationName" in it),
    );
    expect(isMoving).toBe(flashes.length > 0);
  });

test("the trace closes in as the clock runs, and a pause hides the target's codes", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await startAsRegular(page);
  await press(button(page, "Next: tier 2"));
  const radius = async () => Number(await page.locator(".ring").getAttribute("r"));
  const far = await radius();
  await page.clock.runFor(5_000);
  expect(await radius()).toBeLessThan(far);
  await expect(page.locator(".tag").first()).toBeVisible();
  await press(button(page, "Pause"));
  await expect(page.locator(".tag:visible")).toHaveCount(0);
  await press(button(page, "Resume"));
  await page.clock.fastForward(60_000);
  await expectEnding(page, "Failed: out of time");
  await expect(scene(page)).toHaveAttribute("data-ending", "alarm");
});

test("a pick can be made before the art comes, and nothing moves when it does", async ({
  page,
}) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/breachLate/, (route) => released.then(() => route.continue()));
  await page.goto(`breach/#${TOP.id}`, { waitUntil: "domcontentloaded" });
  await press(cell(page, TOP.path[0]));
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
  const boxes = () =>
    page
      .locator("#scene, #matrix, .lane, #foot")
      .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));
  const before = await boxes();
  release();
  await expect(scene(page)).toBeVisible();
  expect(await boxes()).toEqual(before);
});

test("the live line shows in forced colours", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto(`breach/#${TOP.id}`);
  await expect(scene(page)).toBeVisible();
  const fillOf = (place: number[]) =>
    cell(page, place).evaluate((it) =>
      getComputedStyle(it).backgroundColor.match(/\d+/g).slice(0, 3),
    );
  expect(await fillOf([0, 1])).not.toEqual(await fillOf([1, 1]));
});

test.describe("on a phone", { tag: "@untouched" }, () => {
  test.use({ hasTouch: true, isMobile: true, blocksFiles: true });

  test("the top tier fits and weighs under 130 kB; lifting picks and sliding off cancels", async ({
    page,
  }) => {
    const weight = await allowOnly(page, /^\/(breach\/|assets\/(breach|(words-en-)?boardDoor)-)/);
    await page.goto(`breach/#${TOP.id}`);
    await expect(page.getByRole("gridcell")).toHaveCount(64);
    await expect(cell(page, [0, 0])).toHaveAccessibleName([...TOP.grid[0][0]].join(" "));
    await expectInView(page, "#matrix, .lane, #clock");
    expect(weight.bytes).toBeLessThanOrEqual(130_000);

    const { x, y, width } = await cell(page, [0, 2]).boundingBox();
    expect(width).toBeGreaterThanOrEqual(34);
    const input = await page.context().newCDPSession(page);
    await input.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x: x + 9, y: y + 9 }],
    });
    await expect(page.locator(".buffer .next")).toHaveText(TOP.grid[0][2]);
    await input.send("Input.dispatchTouchEvent", {
      type: "touchMove",
      touchPoints: [{ x: x + 70, y: y + 9 }],
    });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.locator(".buffer .next")).toHaveText("");
    await cell(page, TOP.path[0]).tap();
    await expect(page.locator(".buffer .filled")).toHaveCount(1);
  });
});
