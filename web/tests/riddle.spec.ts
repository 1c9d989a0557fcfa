import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, test } from "./support";

const box = (page: Page) => page.getByRole("textbox", { name: /^Paste/ });
const clue = (page: Page, number: number) => button(page, new RegExp(`^Clue ${number}:`));
const outcome = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

test.beforeEach(({ page }) => page.goto("solve/"));

test("a pasted riddle is understood, explained, revealed and played", async ({ page }) => {
  await button(page, "the classic").click();
  await expect(outcome(page, "One code fits")).toBeVisible();
  await expect(clue(page, 3)).toHaveAccessibleName(/2, 0, 6: exactly two digits are right/);
  await expect(page.getByText("Ignored line 1: Can you crack the code?")).toBeVisible();
  await expect(page.locator(".bars b")).toHaveText(["1,000", "192", "38", "1", "1", "1"]);
  await expect(page.locator(".drums")).toHaveText("???");

  await page.getByLabel("Why not").fill("062");
  await expect(page.getByText(/^Clue 1 rules that out: 062/)).toBeVisible();
  await button(page, "First step").click();
  await expect(page.locator(".walk li")).toHaveCount(1);
  await button(page, "Next step").click();
  await expect(page.locator(".walk li")).toHaveCount(2);
  await button(page, "Reveal the code").click();
  await expect(page.getByRole("img", { name: "The code is 0, 4, 2" })).toBeFocused();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Play this lock" }).click();
  await expect(page.getByRole("spinbutton")).toHaveCount(3);
  await expect(page.getByRole("checkbox", { name: /^Clue 5: 3, 8, 0/ })).toBeVisible();
});

test("a riddle is tapped in from nothing, and a card corrected and removed", async ({ page }) => {
  await button(page, "Tap in a riddle").click();
  for (const [guess, verdict] of [
    ["682", "1 in place"],
    ["614", "1 misplaced"],
    ["206", "nothing right"],
  ]) {
    await page.keyboard.type(guess);
    await button(page, verdict).click();
    await expect(button(page, new RegExp([...guess].join(", ")))).toBeVisible();
  }
  await expectAccessible(page);
  await clue(page, 3).click();
  await button(page, "2 misplaced").click();
  await expect(outcome(page, "One code fits")).toBeVisible();
  await expect(box(page)).toHaveValue(/206: exactly two digits are right/);
  await clue(page, 3).click();
  await button(page, "Remove").click();
  await expect(outcome(page, "38 codes fit")).toBeVisible();
});

test("a flawed riddle shows its conflict, or another reading a click away", async ({ page }) => {
  await box(page).fill("123 nothing\n456 one bull\n321 one cow");
  await expect(page.getByText("Clues 1 and 3 cannot hold together")).toBeVisible();
  await expect(page.locator(".lit")).toHaveCount(2);

  await button(page, "a flawed riddle").click();
  await expect(outcome(page, "2 codes fit")).toBeVisible();
  await button(page, /no symbol repeats/).click();
  await expect(outcome(page, /^One code fits if no symbol repeats/)).toBeFocused();
  await button(page, "Take it as written").click();
  await expect(outcome(page, "2 codes fit")).toBeVisible();
});

test("an error points to its line, and text stays text", async ({ page }) => {
  const unclear = "614: one digit is <img src=x> lukewarm";
  await box(page).fill(`682: one bull\n${unclear}\n206: two cows`);
  await expect(page.getByRole("alert")).toContainText(`Line 2: cannot read "${unclear}"`);
  await expectAccessible(page);
  await button(page, "Go to line 2").click();
  await page.keyboard.type("614: one cow");
  await expect(outcome(page, "One code fits")).toBeVisible();
});
