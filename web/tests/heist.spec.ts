import type { Page } from "@playwright/test";
import {
  button,
  cell,
  enter,
  expect,
  expectAccessible,
  expectInView,
  pickAll,
  picklock,
  readText,
  test,
} from "./support";

/** Each a code, its proven route and the vault's answer, which a test of the library pins. */
const [HEIST, MUSEUM] = readText("tests/golden/heists.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

async function pullOut(page: Page) {
  await page.keyboard.press("p");
  await button(page, "Pull out").click();
}

async function playBoard(page: Page, { path, rewrite }) {
  await button(page, "Jack in").click();
  if (rewrite) {
    await button(page, "Rewrite").click();
    await button(page, rewrite.code).click();
    await cell(page, rewrite.cell).click();
  }
  await pickAll(page, path);
  // A way may stop before the buffer is full.
  if (await page.locator(".cell.live").count()) await pullOut(page);
  await button(page, "Continue").click();
}

async function goToVault(page: Page) {
  await button(page, "To the vault").click();
  await expect(page.locator("#points")).toHaveText("3 tries left");
}

test("the proven route leaves one code, and wins the heist at the first try", async ({ page }) => {
  await page.goto(`breach/#${HEIST.code}`);
  await expect(page.locator("#dossier")).toContainText("1,000 codes fit");
  for (const way of HEIST.route) await playBoard(page, way);
  await expect(page.locator("#dossier")).toContainText("1 code fits");
  await expectAccessible(page);
  await goToVault(page);
  await expect(page.locator("#say")).toContainText("1 code fits");
  await expect(button(page, "Hint")).toBeHidden();
  await button(page, "What if").click();
  await button(page, "Discard").click();
  // Typing brings the lock back from behind the notes.
  await page.keyboard.type(`${HEIST.answer}\n`);
  await expect(page.locator("#say")).toContainText("Vault opened at the first try");
  await button(page, "Debrief").click();
  await expect(page.getByText("No choice cost you anything")).toBeVisible();
  await expectAccessible(page);
  await page.goto("progress/");
  await expect(page.locator("#heists")).toContainText("1 of 1 opened · 1 at the first try");
});

test("with no clues three wrong tries lose it, and a reload gives none back", async ({ page }) => {
  await page.goto(`breach/#${HEIST.code}`);
  for (const _ of HEIST.route) {
    await button(page, "Jack in").click();
    await pullOut(page);
    await button(page, "Continue").click();
  }
  await goToVault(page);
  await expect(page.locator("#say")).toContainText("1,000 codes fit");
  const [first, ...rest] = ["111", "222", "333", "444"].filter((code) => code !== HEIST.answer);
  await enter(page, first);
  await expect(page.locator("#points")).toHaveText("2 tries left");
  await page.reload();
  await expect(page.locator("#points")).toHaveText("2 tries left");
  await enter(page, rest[0]);
  await expect(page.locator("#points")).toHaveText("1 try left");
  await enter(page, rest[1]);
  await expect(page.locator("#say")).toContainText("Locked out");
  await button(page, "Debrief").click();
  await expect(page.getByText(/^Board \d mattered most/)).toBeVisible();
  await expect(page.locator(".routes tr").last()).toHaveText(/1,000 codes fit.*1 code fits/);
});

test("a heist outlasts a reload in the middle of a board, and waits on the home page", async ({
  page,
}) => {
  await page.goto("breach/#heist");
  await button(page, "Start a heist").dblclick();
  await expect(button(page, "Jack in")).toBeVisible();
  await page.goto(`breach/#${HEIST.code}`);
  await expect(page.locator("#mode")).toContainText(HEIST.code);
  await playBoard(page, HEIST.route[0]);
  await button(page, "Jack in").click();
  await expectInView(page, "#matrix, .lane, #foot");
  await cell(page, [0, 1]).click();
  const buffer = await page.locator(".buffer").getAttribute("aria-label");
  await page.reload();
  await button(page, "Resume").click();
  await expect(page.locator(".buffer")).toHaveAttribute("aria-label", buffer);
  await page.goto("./");
  await button(page, /Heist · board 2 of 5/).click();
  await button(page, "Resume").click();
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
});

test("a plan shows what it would upload, and counts only once it is run", async ({ page }) => {
  const { id, path } = picklock("breach new --tier 6 --seed 3");
  await page.goto(`breach/#${id}`);
  await button(page, "Plan").click();
  await pickAll(page, path.slice(0, 4));
  await cell(page, path[2]).click();
  await expect(page.locator(".buffer .planned")).toHaveCount(2);
  await page.keyboard.press("Backspace");
  await expect(page.locator(".buffer .planned")).toHaveCount(1);
  await button(page, "Drop").click();
  await expect(page.locator(".buffer :is(.planned, .filled)")).toHaveCount(0);

  await cell(page, path[0]).click();
  await page.keyboard.press("s");
  await pickAll(page, path.slice(1));
  await expect(page.locator("#word")).toHaveText("This plan uploads them all.");
  await expect(page.locator("#debrief")).toBeHidden();
  await expectInView(page, "#matrix, .lane, #foot");
  await page.keyboard.press("r");
  await expect(page.locator("#debrief")).toContainText("Breached");
});

test("a rewrite changes one cell, under a plan too, and is spent", async ({ page }) => {
  await page.goto(`breach/#${MUSEUM.code}`);
  let board = 0;
  while (!(await page.locator(".kit", { hasText: "2 rewrites" }).count()))
    await playBoard(page, MUSEUM.route[board++]);
  await button(page, "Jack in").click();
  await button(page, "Plan").click();
  await cell(page, [0, 0]).click();
  await button(page, "Rewrite").click();
  await expectInView(page, "#codes button, #matrix");
  const other = page.locator("#codes button", {
    hasNotText: await cell(page, [0, 0]).textContent(),
  });
  const code = await other.first().textContent();
  await other.first().click();
  await cell(page, [0, 0]).click();
  await expect(page.locator(".buffer .planned")).toHaveText(code);
  await expect(button(page, "Rewrite")).toBeHidden();
  await page.reload();
  await button(page, "Resume").click();
  await expect(cell(page, [0, 0])).toHaveText(code);
});
