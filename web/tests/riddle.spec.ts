import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { bring, button, expect, expectAccessible, test } from "./support";

const box = (page: Page) => page.locator("#box");
const clue = (page: Page, number: number) => button(page, new RegExp(`^Clue ${number}:`));
const outcome = (page: Page, name: string | RegExp) => page.getByRole("heading", { name });

test.beforeEach(({ page }) => page.goto("solve/"));

test("a pasted riddle is understood, explained, revealed and played", async ({ page }) => {
  await bring(page, "riddle", "the classic");
  await expect(outcome(page, "One code fits")).toBeVisible();
  await expect(clue(page, 3)).toHaveAccessibleName(/2, 0, 6: exactly two digits are right/);
  await expect(page.getByText("No clue Can you crack the code?")).toBeVisible();
  await expect(page.locator(".bars b")).toHaveText(["1,000", "192", "38", "1", "1", "1"]);
  await expect(page.locator(".drums")).toHaveText("???");

  await page.getByLabel("Why not").fill("062");
  await expect(page.getByText(/^Clue 1 rules that out: 062/)).toBeVisible();
  await button(page, "First step").click();
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByText(/^Step 2 of/)).toBeVisible();
  await button(page, "Reveal the code").click();
  await expect(page.getByRole("img", { name: "The code is 0, 4, 2" })).toBeFocused();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Play this lock" }).click();
  await expect(page.getByRole("spinbutton")).toHaveCount(3);
  await expect(page.getByRole("checkbox", { name: /^Clue 5: 3, 8, 0/ })).toBeVisible();
});

test("a riddle is tapped in from nothing, and a card corrected and removed", async ({ page }) => {
  await bring(page, "riddle", "Tap the clues in");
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

  await box(page).clear();
  await button(page, "a flawed riddle").click();
  await expect(outcome(page, "2 codes fit")).toBeVisible();
  await button(page, /no symbol repeats/).click();
  await expect(outcome(page, /^One code fits if no symbol repeats/)).toBeFocused();
  await button(page, "Take it as written").click();
  await expect(outcome(page, "2 codes fit")).toBeVisible();
});

test("an unread verdict takes one tap and keeps its number, and the text stays", async ({
  page,
}) => {
  const text = "682: one bull\n614: tepid\n206: two cows\nThe first digit is my shoe size";
  await box(page).fill(text);
  await expect(outcome(page, "2 clues to check")).toBeVisible();
  await expect(outcome(page, /^Unfinished: \d+ codes fit so far/)).toBeVisible();
  await expect(clue(page, 3)).toHaveAccessibleName(/2, 0, 6/);
  await page.getByRole("group", { name: "Verdict on 614" }).getByRole("button").nth(2).dblclick();
  await expect(outcome(page, "1 clue to check")).toBeVisible();
  await expect(clue(page, 2)).toHaveAccessibleName(/6, 1, 4/);
  await expect(page.getByText("Mended 614: tepid")).toBeVisible();
  await page.reload();
  await expect(outcome(page, "1 clue to check")).toBeVisible();
  await button(page, "Leave it out").click();
  await expect(outcome(page, "One code fits")).toBeFocused();
  await expect(box(page)).toHaveValue(text);
  await button(page, "Undo").click();
  await expect(outcome(page, "1 clue to check")).toBeVisible();

  await box(page).fill("123: nothing");
  await button(page, /^my text/).click();
  await expect(outcome(page, "1 clue to check")).toBeVisible();
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("an unread statement is tapped in, and said back in words", async ({ page }) => {
    await box(page).fill(
      "682: one bull\nThe first digit plus the last makes my shoe size\n614: one cow",
    );
    const said = page.locator(".said p");
    await expect(said).toHaveText("The first digit plus the third digit is…");
    await expect(button(page, "Use it")).toBeDisabled();
    await expect(button(page, "even")).toBeDisabled();
    await expectAccessible(page);
    for (const key of ["1", "Take back a key", "2"]) await button(page, key).tap();
    await expect(said).toHaveText("The first and third digits add up to 2.");
    await button(page, "Use it").tap();
    await expect(clue(page, 2)).toHaveAccessibleName(/first and third digits add up to 2/);

    await button(page, "Add a clue").tap();
    await button(page, "Tap in a sum or a rule").tap();
    for (const key of ["sum", "=", "6", "Use it"]) await button(page, key).tap();
    await expect(outcome(page, "One code fits")).toBeVisible();
  });
});

test("an answer names the sentence that it had to do without", async ({ page }) => {
  const sums =
    "The first is twice the last. The middle two add up to 16. The second digit is 8. " +
    "All of them add up to 25.";
  await bring(page, "riddle");
  await box(page).fill(`The caretaker uses four digits, from his birthday. ${sums}`);
  await expect(page.getByRole("region", { name: "Answer" })).toContainText("without “The care");
  await box(page).fill(`My bike lock has four digits, all different. ${sums}`);
  await expect(outcome(page, "No code fits")).toBeVisible();
  const moreRowsThanAreShown = "Good morning!\nThe code has four digits.\n".repeat(20);
  const twoDoubtedLines = "The caretaker uses four digits, from his birthday.\n".repeat(2);
  await box(page).fill(moreRowsThanAreShown + twoDoubtedLines + sums);
  await expect(outcome(page, "One code fits")).toBeVisible();
  await expect(page.getByRole("region", { name: "Answer" })).toContainText(
    "without “The caretaker uses four digits, from his birthday. The caret…”",
  );
});

test("the answer goes back as a picture, as text, or as a lock to play", async ({ page }) => {
  await bring(page, "riddle", "the classic");
  await button(page, "Reply").click();
  await expect(page.getByRole("img", { name: /^The code is 042/ })).toBeVisible();
  await expectAccessible(page);
  const saving = page.waitForEvent("download");
  await button(page, "As a picture").click();
  expect(`${readFileSync(await (await saving).path()).subarray(1, 4)}`).toBe("PNG");
  await button(page, "As text").click();
  const sent = page.getByRole("textbox", { name: /in place of a link/ });
  await expect(sent).toHaveValue(/^The code is 042.*Clue 1.*paste this id/s);
  await page.keyboard.press("Escape");
  await button(page, "Reply").click();
  await button(page, "To play, with no spoiler").click();
  await expect(sent).toHaveValue(/^Picklock · Can you crack this code/);
  await expect(sent).not.toHaveValue(/042/);
});

test("what was assumed is shown, and a second riddle is offered", async ({ page }) => {
  const first = "682: one glyph is right and in place\n614: one cow\n206: two cows";
  await box(page).fill(`${first}\n\n123: nothing\n745: two bulls\n958: one bull, one cow`);
  await expect(page.getByText("Assumed 682: one glyph")).toBeVisible();
  await button(page, "Riddle 2").click();
  await button(page, "Reveal the code").click();
  await expect(page.getByRole("img", { name: "The code is 9, 4, 5" })).toBeVisible();
});

test("an unread line can be rewritten, and text stays text", async ({ page }) => {
  const unclear = "614: one digit is <img src=x> lukewarm";
  await box(page).fill(`682: one bull\n${unclear}\n206: two cows`);
  await expect(page.locator(".unread q", { hasText: unclear })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Rewrite it").click();
  await page.keyboard.type("614: one cow");
  await expect(outcome(page, "One code fits")).toBeVisible();
});

test("a code in colours is never cut by the end of a line", async ({ page }) => {
  await box(page).fill("🔴🔵🟢🟡 1A2B");
  await expect(outcome(page, "132 codes fit")).toBeVisible();
  const tops = await page
    .locator(".codes .symbol")
    .evaluateAll((symbols) => symbols.map((it) => it.getBoundingClientRect().top));
  expect(new Set(tops).size).toBeGreaterThan(1);
  expect(tops).toEqual(tops.map((_, at) => tops[at - (at % 4)]));
});
