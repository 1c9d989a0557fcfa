import { inFirefox, inWebKit } from "./other-browsers";
import { ENDS, spin, TURNS } from "./spin";
import { button, expect, openLock, test } from "./support";

const firstWheel = (page) => page.getByRole("spinbutton").first();
const expectValue = (page, value: string) =>
  expect(firstWheel(page)).toHaveAttribute("aria-valuetext", value);

async function centre(page) {
  const { x, y, width, height } = await firstWheel(page).boundingBox();
  return { x: x + width / 2, y: y + height / 2, row: height / 2.5 };
}

test("keys, the mouse wheel, clicks, a drag and the keypad all turn a wheel", async ({ page }) => {
  await openLock(page);
  const { x, y, row } = await centre(page);
  await firstWheel(page).press("ArrowDown");
  await expectValue(page, "9");
  await firstWheel(page).press("Home");
  await page.mouse.move(x, y);
  for (let notch = 0; notch < 23; notch++) await page.mouse.wheel(0, 120);
  await expectValue(page, "3");
  await page.mouse.click(x, y - row);
  await expectValue(page, "2");

  await expect(firstWheel(page)).not.toHaveClass(/driven/);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y - 3 * row, { steps: 6 });
  await expectValue(page, "5");
  await page.mouse.up();

  await page.mouse.click(x, y);
  for (const key of "781")
    await page
      .getByRole("group", { name: /Keypad/ })
      .getByText(key)
      .click();
  await expectValue(page, "7");
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect.poll(() => page.evaluate(spin, [0])).toEqual(["7=7"]);
});

for (const hasScrollEnd of [true, false]) {
  test.describe(`by touch, ${hasScrollEnd ? "with" : "without"} scrollend`, () => {
    test.use({ hasTouch: true, isMobile: true });

    test("wheels turn endlessly, and Open in mid-spin tries what they stop at", async ({
      page,
    }) => {
      if (!hasScrollEnd) {
        await page.addInitScript(() =>
          addEventListener("scrollend", (event) => event.stopPropagation(), true),
        );
      }
      await openLock(page);
      expect(await page.evaluate(spin, TURNS)).toEqual(ENDS);

      const { x, y, row } = await centre(page);
      const input = await page.context().newCDPSession(page);
      const touch = (type, rows?: number) =>
        input.send("Input.dispatchTouchEvent", {
          type,
          touchPoints: rows === undefined ? [] : [{ x, y: y - rows * row }],
        });
      await touch("touchStart", 0);
      for (const rows of [1, 2, 3, 4]) await touch("touchMove", rows);
      await expect(firstWheel(page)).not.toHaveAttribute("aria-valuetext", "3");
      await button(page, "Open").dispatchEvent("click");
      await expect(page.locator("#say")).not.toContainText("rules that out");
      await touch("touchMove", 7);
      await touch("touchEnd");
      await expect(page.locator("#say")).toContainText("rules that out");
      const [atRest] = await page.evaluate(spin, [0]);
      const tried = (await page.locator("#say").innerText()).split(": ")[1][0];
      expect(atRest).toBe(`${tried}=${tried}`);
    });
  });
}

test("wheels turn in Firefox", ({ site }) =>
  inFirefox(async (tab, page) => {
    await tab.goto(`${site}lock/`);
    expect(await tab.evaluate(spin, TURNS)).toEqual(ENDS);
    await page.focus(".drum");
    await page.keyboard.press("ArrowUp");
    await page.hover(".drum");
    await page.mouse.wheel({ deltaY: 120 });
    await expect.poll(() => tab.evaluate(spin, [0])).toEqual(["5=5"]);
  }));

test("wheels turn in WebKit", ({ site }) =>
  inWebKit(async (tab) => {
    await tab.goto(`${site}lock/`);
    expect(await tab.evaluate(spin, TURNS)).toEqual(ENDS);
  }));
