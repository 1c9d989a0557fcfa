import { button, expect, expectAccessible, LEVELS, openLock, picklock, test } from "./support";

test("Back closes a dialog in either game, and then leaves the page", async ({ page }) => {
  for (const address of ["lock/", "breach/"]) {
    await page.goto("solve/");
    await page.goto(address);
    await button(page, /^Settings/).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(page).toHaveURL(new RegExp(address));
    await page.goBack();
    await expect(page).toHaveURL(/solve/);
  }
});

test("Back closes one dialog at a time", async ({ page }) => {
  await openLock(page, LEVELS[5].id);
  await page.locator("#legend").click();
  await button(page, "Guide to the techniques").click();
  await expect(page.locator("dialog")).toHaveCount(2);
  await page.goBack();
  await expect(page.locator("dialog")).toHaveAccessibleName("Rules");
  await expect(page.locator("html")).toHaveAttribute("data-entry", "spare");
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  expect(page.url()).toContain(LEVELS[5].id);
});

test("dialogs that were closed cost no press of Back, and undo no change of address", async ({
  page,
}) => {
  await page.goto("solve/");
  await openLock(page, LEVELS[5].id);
  await button(page, "All locks").click();
  await page.locator(".level", { hasText: LEVELS[6].name }).click();
  await expect(page).toHaveURL(/lock\/$/);
  await button(page, "All locks").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page).toHaveURL(/lock\/$/);
  await expect(page.locator("#name")).toHaveText(LEVELS[6].name);

  await button(page, "Settings").click();
  await button(page, "Close").click();
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL(/solve/);
});

test("on the map a pack is one stop of Tab, with arrows among its locks", async ({ page }) => {
  await openLock(page, LEVELS[9].id);
  await button(page, "All locks").click();
  await page.locator(".level[aria-current]").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(":focus")).toContainText(LEVELS[10].name);
  await page.keyboard.press("ArrowUp");
  await expect(page.locator(":focus")).toContainText(
    LEVELS[page.viewportSize().width < 700 ? 6 : 2].name,
  );
  await expectAccessible(page);
  const packs = await page.locator("details.wall").count();
  for (let stop = 0; stop <= packs; stop++) await page.keyboard.press("Tab");
  await expect(page.locator(":focus")).toContainText("Endless");
});

test("in the Overview no figure overprints its neighbour", async ({ page }) => {
  const { id, answer } = picklock(
    "lock new --wheels 5 --alphabet ABCDEFGHIJKLMNOPQRSTUVWXYZ --gentle --seed 1",
  );
  await openLock(page, id);
  await page.keyboard.type(`${answer}\n`);
  await button(page, "Explain").click();
  await button(page, "Overview").click();
  const first = page.locator(".dwindle b").first();
  await expect(first).toHaveText("11,881,376");
  expect(await first.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
});
