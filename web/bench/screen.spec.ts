// Prints timings. It asserts only that the work was done, never how fast.

import { drawScreen, feedStream, sendFile, showInStream } from "../tests/pictures";
import { bring, button, expect, picklock, test } from "../tests/support";
import { percentile, report } from "./support";

test("from pasting a 1080p screenshot to its path", async ({ page }) => {
  const times: number[] = [];
  for (let seed = 0; seed < 11; seed++) {
    const board = picklock(`breach new --tier 5 --seed ${seed}`);
    // A new page each time, so that loading and compiling the reader are counted.
    await page.goto("solve/");
    await expect(button(page, "Settings")).toBeEnabled();
    const picture = await drawScreen(page, { board });
    await page.evaluate(() => {
      addEventListener("paste", () => performance.mark("pasted"), { capture: true });
      const check = () => document.querySelector(".picks li") && performance.mark("solved");
      new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
    });
    await sendFile(page, "paste", "image/png", picture);
    await expect(page.locator(".terminal a")).toHaveAttribute("href", `../breach/#${board.id}`);
    times.push(await page.evaluate(() => performance.measure("read", "pasted", "solved").duration));
  }
  report("From pasting 1080p to its path in Chromium", percentile(times, 50));
});

test("watching a 1080p window", async ({ page, browser }) => {
  await feedStream(page);
  await page.goto("solve/");
  await bring(page, "board", "Watch my game");
  const session = await browser.newBrowserCDPSession();
  const spent = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  const [times, empty] = [[], await drawScreen(page, {})];
  await page.evaluate(() => {
    const isNew = () => !performance.getEntriesByName("solved").length;
    const check = () =>
      document.querySelector(".glance .marker") && isNew() && performance.mark("solved");
    new MutationObserver(check).observe(document.body, { childList: true, subtree: true });
  });
  for (let seed = 0; seed < 11; seed++) {
    const picture = await drawScreen(page, {
      board: picklock(`breach new --tier 5 --seed ${seed}`),
    });
    await page.evaluate(() => performance.clearMarks());
    await showInStream(page, picture);
    await expect(page.locator(".glance .marker").first()).toBeVisible();
    times.push(await page.evaluate(() => performance.measure("read", "shown", "solved").duration));
    await showInStream(page, empty);
    await expect(page.getByText("Waiting for a board")).toBeVisible();
  }
  report("From a watched board appearing to its path", percentile(times, 50));
  const before = await spent();
  await page.waitForTimeout(10_000);
  const perSecond = 100 * ((await spent()) - before);
  report("Processor time for a second of watching with no board", `${perSecond} ms`);
});
