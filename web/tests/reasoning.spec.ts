import {
  button,
  CLASSIC,
  cell,
  expect,
  expectAccessible,
  expectInView,
  FIRST_COLLECTION,
  openLock,
  picklock,
  test,
} from "./support";

const SPLIT = picklock(
  "lock solve",
  "265 - 1 bull, 0 cows\n532 - 1 bull, 0 cows\n651 - 1 bull, 0 cows\n789 - 0 bulls, 0 cows\n0 is not in the code",
);
const words = (page) => page.locator(".step-body");
const mainButton = (page) => page.locator(".step .main:visible");

/** Presses the card's main button, and waits for what it leads to. */
async function goOn(page) {
  const state = () => page.locator(".step").innerText();
  const before = await state();
  await mainButton(page).press("Enter");
  await expect(page.locator("[aria-busy]")).toHaveCount(0);
  expect(await state()).not.toBe(before);
}

test("a case split is followed to its end, in pencil, with the clues in view", async ({ page }) => {
  await openLock(page, SPLIT.id);
  await button(page, "Hint").click();
  while (!(await page.locator("[data-mood=case]").count())) await goOn(page);
  await expect(words(page)).toContainText("Just supposing");
  await expect(page.locator(".clue [data-pencil]").first()).toBeVisible();
  await expectAccessible(page);

  while (!(await page.locator("[data-mood=clash]").count())) await goOn(page);
  await expect(page.locator(".clue[data-flag=broken]")).toHaveCount(1);
  await expectInView(page, ".clue, .notes, .step");
  await expectAccessible(page);
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".clue[data-flag=broken]")).toHaveCount(0);

  while (await page.locator("[data-mood]").count()) await goOn(page);
  await expect(words(page)).toHaveText(/^So /);
  await expect(page.locator("[data-pencil]")).toHaveCount(0);
});

for (const [width, height] of [
  [360, 560],
  [1366, 650],
  [640, 360],
])
  test(`hints alone open a lock at ${width} by ${height}, and nothing is cut off`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openLock(page, FIRST_COLLECTION.find(({ name }) => name === "The Vault").id);
    await button(page, "Hint").click();
    while ((await mainButton(page).innerText()) !== "To the lock") {
      await goOn(page);
      await expectInView(page, "#clues li:last-child, .notes, .step");
    }
    await button(page, "To the lock").click();
    await expect(page.locator("#say")).toContainText("Your notes spell");
    await button(page, "Open").click();
    await expect(page.locator("#say")).toContainText("Opened!");
    await expect(page.locator(".ideas button").first()).toBeVisible();
  });

test("a What if is pencilled and saved, and is discarded or kept", async ({ page }) => {
  await openLock(page, CLASSIC.id);
  await button(page, "What if").click();
  await cell(page, [1, 6]).dblclick();
  await page.reload();
  await expect(cell(page, [1, 6])).toHaveAccessibleName("6: here, in pencil");
  await expect(page.locator("#say")).toContainText("break clue 2");
  await expect(page.getByRole("checkbox", { name: "Clue 2" })).toHaveAccessibleDescription(
    "Your marks break it",
  );
  await expectInView(page, ".clue, .notes, #tools");
  await expectAccessible(page);
  await button(page, "Discard").click();
  await expect(cell(page, [1, 6])).toHaveAccessibleName("6: no note");

  await button(page, "What if").click();
  for (const [wheel, symbol] of [0, 4, 2].entries())
    await cell(page, [wheel + 1, symbol]).dblclick();
  await expect(page.locator("[data-standing=met]")).toHaveCount(5);
  await button(page, "Keep").click();
  await expect(page.locator("#say")).toContainText("Your notes spell 042");
  await button(page, "Open").click();
  await expect(page.locator("#say")).toContainText("+100 points");
});

test("a hint is read again after an undo and a reload, and opens the guide", async ({ page }) => {
  await openLock(page, CLASSIC.id);
  await button(page, "Hint").click();
  for (let stage = 0; stage < 3; stage++) await goOn(page);
  await button(page, "Close").click();
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Hint").click();
  await expect(words(page)).toHaveText("738 has nothing right, so 3, 7 and 8 are out.");
  await button(page, "Note it again (free)").click();
  await expect(button(page, "Next hint (−5)")).toBeVisible();
  await expect(page.locator("#points")).toHaveText("70 pts");

  await button(page, /^Cross off/).click();
  const guide = page.getByRole("dialog");
  await guide.getByLabel("Your code").fill("145");
  await expect(guide.getByRole("status")).toHaveText("145 fits every clue.");
  await button(page, "Show me").click();
  await expect(guide.locator(".step-body")).toContainText("has nothing right");
  await expectAccessible(page);
  await button(page, "All techniques").click();
  await expect(guide.locator(".entry")).toHaveCount(17);
});

test("26 letters fit the notes, wrong tries are listed, and typing brings back the lock", async ({
  page,
}) => {
  const letters = picklock(
    "lock new --wheels 4 --alphabet ABCDEFGHIJKLMNOPQRSTUVWXYZ --seed 3 --edition 2",
  );
  await openLock(page, letters.id);
  await button(page, "Notes").click();
  await expectInView(page, ".notes .tile:last-child");
  await page.keyboard.type("abcd");
  await page.keyboard.press("Enter");
  await expect(page.locator("#tries s")).toHaveText(["ABCD"]);
  await expectInView(page, ".drum");
});
