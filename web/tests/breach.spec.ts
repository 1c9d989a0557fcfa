import {
  allowOnly,
  boardOnShow,
  button,
  cell,
  expect,
  expectInView,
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
  await expect(page.getByText("2 picks, par 2. Unscored.")).toBeVisible();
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

test.describe("on a phone", { tag: "@untouched" }, () => {
  test.use({ hasTouch: true, isMobile: true, blocksFiles: true });

  test("the top tier fits and weighs under 130 kB; lifting picks and sliding off cancels", async ({
    page,
  }) => {
    const weight = await allowOnly(page, /^\/(breach\/|assets\/(breach|boardDoor)-)/);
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
