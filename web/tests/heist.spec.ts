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
  press,
  pressTwice,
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
  await press(button(page, "Pull out"));
}

async function playBoard(page: Page, { path, rewrite }) {
  await press(button(page, "Jack in"));
  if (rewrite) {
    await press(button(page, "Wildcard"));
    await press(button(page, rewrite.code));
    await press(cell(page, rewrite.cell));
  }
  await pickAll(page, path);
  // A way may stop before the buffer is full.
  if (await page.locator(".cell.live").count()) await pullOut(page);
  await press(button(page, "Continue"));
}

async function goToVault(page: Page) {
  await press(button(page, "To the vault"));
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
  await press(button(page, "What if"));
  await press(button(page, "Discard"));
  // Typing brings the lock back from behind the notes.
  await page.keyboard.type(`${HEIST.answer}\n`);
  await expect(page.locator("#say")).toContainText("Vault opened at the first try");
  await press(button(page, "Debrief"));
  await expect(page.getByText("No choice cost you anything")).toBeVisible();
  await expectAccessible(page);
  await page.goto("progress/");
  await expect(page.locator("#bests")).toContainText("1 of 1 opened · 1 at the first try");
});

test("the building shows the way, and each prize until it is taken or left", async ({ page }) => {
  await page.goto(`breach/#${MUSEUM.code}`);
  const [loot, here] = [page.locator(".building .loot"), page.locator("[aria-current=step]")];
  await expect(loot).toHaveCount(15);
  await expect(page.locator(".loot.guarded")).toHaveCount(5);
  await expect(here).toContainText("Street door");
  await expectInView(page, ".building, .file.next");
  await playBoard(page, MUSEUM.route[0]);
  await expect(here).toContainText("Cameras");
  await expect(page.locator(".way.walked")).toHaveCount(2);
  await expect(page.locator(".loot.won")).toHaveCount(2);
  await expect(page.getByText("Clue: left behind")).toBeAttached();
  await expectInView(page, ".building, .file.next");
  await expectAccessible(page);
});

test("with no clues three wrong tries lose it, and a reload gives none back", async ({ page }) => {
  await page.goto(`breach/#${HEIST.code}`);
  for (const _ of HEIST.route) {
    await press(button(page, "Jack in"));
    await pullOut(page);
    await press(button(page, "Continue"));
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
  await press(button(page, "Debrief"));
  await expect(page.getByText(/^Board \d mattered most/)).toBeVisible();
  await expect(page.locator(".routes tr").last()).toHaveText(/1,000 codes fit.*1 code fits/);
});

test("a heist outlasts a reload in the middle of a board, and waits on the home page", async ({
  page,
}) => {
  await page.goto("breach/#heist");
  await pressTwice(button(page, "Start a heist"));
  await expect(button(page, "Jack in")).toBeVisible();
  await page.goto(`breach/#${HEIST.code}`);
  await expect(page.locator("#mode")).toContainText(HEIST.code);
  await playBoard(page, HEIST.route[0]);
  await press(button(page, "Jack in"));
  await expectInView(page, "#matrix, .lane, #foot");
  await press(cell(page, [0, 1]));
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
  const buffer = await page.locator(".buffer").getAttribute("aria-label");
  await page.reload();
  await press(button(page, "Resume"));
  await expect(page.locator(".buffer")).toHaveAttribute("aria-label", buffer);
  await page.goto("./");
  await press(button(page, /Heist · board 2 of 5/));
  await press(button(page, "Resume"));
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
});

test("a plan shows what it would upload, and counts only once it is run", async ({ page }) => {
  const { id, path } = picklock("breach new --tier 6 --seed 3");
  await page.goto(`breach/#${id}`);
  await press(button(page, "Plan"));
  await pickAll(page, path.slice(0, 4));
  await press(cell(page, path[2]));
  await expect(page.locator(".buffer .planned")).toHaveCount(2);
  await page.keyboard.press("Backspace");
  await expect(page.locator(".buffer .planned")).toHaveCount(1);
  await press(button(page, "Drop"));
  await expect(page.locator(".buffer :is(.planned, .filled)")).toHaveCount(0);

  await press(cell(page, path[0]));
  await page.keyboard.press("s");
  await pickAll(page, path.slice(1));
  await expect(page.locator("#word")).toHaveText("This plan uploads them all.");
  await expect(page.locator("#debrief")).toBeHidden();
  await expectInView(page, "#matrix, .lane, #foot");
  await page.keyboard.press("r");
  await expect(page.locator("#debrief")).toContainText("Breached");
});

async function jackInWithWildcards(page: Page) {
  await page.goto(`breach/#${MUSEUM.code}`);
  let board = 0;
  while (!(await page.locator(".kit", { hasText: "2 wildcards" }).count()))
    await playBoard(page, MUSEUM.route[board++]);
  await press(button(page, "Jack in"));
}

/** Chooses a code that the first cell does not have, and gives it. */
async function chooseOtherCode(page: Page) {
  const hasNotText = await cell(page, [0, 0]).textContent();
  const other = page.locator("#codes button", { hasNotText }).first();
  const code = await other.textContent();
  await press(other);
  return code;
}

test("the press that places a wildcard does not pick that cell", async ({ page }) => {
  await jackInWithWildcards(page);
  await press(button(page, "Wildcard"));
  const code = await chooseOtherCode(page);
  await press(cell(page, [0, 0]));
  await expect(cell(page, [0, 0])).toHaveText(code);
  await press(cell(page, [0, 1]));
  await expect(cell(page, [0, 1])).toHaveAccessibleDescription("pick 1");
});

test("a wildcard changes one cell, under a plan too, and is spent", async ({ page }) => {
  await jackInWithWildcards(page);
  await press(button(page, "Plan"));
  await press(cell(page, [0, 0]));
  await press(button(page, "Wildcard"));
  await expectInView(page, "#codes button, #matrix");
  const code = await chooseOtherCode(page);
  await pressTwice(cell(page, [0, 0]));
  await expect(page.locator(".buffer .planned")).toHaveText(code);
  await expect(button(page, "Wildcard")).toBeHidden();
  await page.reload();
  await press(button(page, "Resume"));
  await expect(cell(page, [0, 0])).toHaveText(code);
});
