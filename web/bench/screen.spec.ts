// Prints timings. It asserts only that the work was done, never how fast.

import { drawScreen, sendFile } from "../tests/pictures";
import { button, expect, picklock, test } from "../tests/support";
import { percentile, report } from "./support";

test("from pasting a 1080p screenshot to its path", async ({ page }) => {
  const times: number[] = [];
  for (let seed = 0; seed < 11; seed++) {
    const board = picklock(`breach new --tier 5 --seed ${seed}`);
    // A new page each time, so that loading and compiling the reader are counted.
    await page.goto("solve/");
    await expect(button(page, "Choose a picture")).toBeVisible();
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
