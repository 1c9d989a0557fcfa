import {
  button,
  CLASSIC,
  cell,
  expect,
  expectAccessible,
  expectInView,
  FIRST_COLLECTION,
  LEVELS,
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

/** Presses the card's main button, or Hint if the card has made way, and waits for what follows. */
async function goOn(page) {
  const state = () => page.locator("#panel").innerText();
  const before = await state();
  await (before ? mainButton(page) : button(page, "Hint")).press("Enter");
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
  [568, 320],
])
  test(`hints alone open a lock at ${width} by ${height}, and nothing is cut off`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await openLock(page, FIRST_COLLECTION.find(({ name }) => name === "The Vault").id);
    await button(page, "Hint").click();
    while (!(await page.locator("#say").innerText()).includes("Your notes spell")) {
      if (await mainButton(page).count())
        await expectInView(page, "#clues li:last-child, .notes, .step, .step .main:visible");
      await goOn(page);
    }
    await button(page, "Open").click();
    await expect(page.locator("#say")).toContainText("Opened!");
    await expect(page.locator(".ideas button").first()).toBeVisible();
    await expectInView(page, "#next");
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
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Hint").click();
  await button(page, "Next").click();
  await expect(words(page)).toHaveText("738 has nothing right, so 3, 7 and 8 are out.");
  await expect(button(page, "Note it")).toBeVisible();
  await expect(page.locator("#points")).toHaveText("90 pts");

  await page.locator(".step .idea").click();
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

const level = (wanted: string) => LEVELS.find(({ name }) => name === wanted).id;

test("a hard lock opens with its notes, and a free question begins its What if", async ({
  page,
}) => {
  await openLock(page, level("The Grille"));
  await expectInView(page, ".clue, .notes, .drum, #tools");
  await button(page, "Hint").click();
  await button(page, "Ask me a question").click();
  await button(page, "Try a What if").click();
  await expect(cell(page, [0, 1])).toHaveAccessibleName("1: in the code, in pencil");
  await expect(page.locator("#say")).toContainText("Could 1 be in?");
  await expect(page.locator("#points")).toHaveText("480 pts");
  await expectInView(page, ".clue, .notes, #tools button:visible");
  await expectAccessible(page);
});

test("notes are crossed off, placed from a clue, undone by key and jotted", async ({ page }) => {
  await openLock(page, level("Weighing Scales"));
  await button(page, "Notes").click();
  await button(page, "Cross off").click();
  await expect(cell(page, [1, 3])).toHaveAccessibleName("3: not here");

  await page.locator(".clue").nth(1).locator(".tile").nth(1).click({ delay: 600 });
  await expectAccessible(page);
  await button(page, "In place").click();
  await expect(cell(page, [2, 4])).toHaveAccessibleName("4: here");
  await page.keyboard.press("Control+z");
  await expect(cell(page, [0, 4])).toHaveAccessibleName("4: no note");
  await page.keyboard.press("Control+Shift+z");
  await expect(cell(page, [2, 4])).toHaveAccessibleName("4: here");

  await page.getByLabel("A line to jot on").pressSequentially("5+9, 7+7");
  await page.reload();
  await expect(page.getByLabel("A line to jot on")).toHaveValue("5+9, 7+7");
});
