import { sendFile } from "./pictures";
import { button, expect, LEVELS, picklock, test } from "./support";

test("typed text outlasts a tap on another start, and a reload", async ({ page }) => {
  const box = page.locator("#box");
  await page.goto("solve/");
  await expect(button(page, "the classic")).toBeVisible();
  await box.fill("682: three bulls");
  await button(page, "Tap in a board").click();
  await expect(box).not.toHaveValue("682: three bulls");
  await button(page, /^my text/).click();
  await page.reload();
  await expect(box).toHaveValue("682: three bulls");
  await expect(page.getByRole("heading", { name: "One code fits" })).toBeVisible();
});

test("a pasted link or id is solved as its puzzle", async ({ page }) => {
  const { id, grid } = picklock("breach new --seed 3");
  await page.goto("solve/");
  await page.locator("#box").fill(`https://games.example/lock/#${LEVELS[9].id}&title=Shed`);
  await expect(page.getByRole("heading", { name: "One code fits" })).toBeVisible();
  await page.locator("#box").fill(id);
  await expect(page.locator("#box")).toHaveValue(new RegExp(grid[0].join(" ")));
});

test("a very long paste is answered, and shows little of its talk", async ({ page }) => {
  await page.goto("solve/");
  await expect(button(page, "the classic")).toBeVisible();
  const text = `682: three bulls\n${"Have a good day, all of you who are reading\n".repeat(22_000)}`;
  await sendFile(page, "drop", "text/plain", Buffer.from(text).toString("base64"));
  await expect(page.locator(".cards .ignored")).toHaveText(/^No clue Have a good day.{200,300}…$/s);
});
