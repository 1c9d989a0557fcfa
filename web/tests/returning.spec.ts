// The second time round: games that were left, results that are looked at again, and double taps.

import {
  boardOnShow,
  button,
  cell,
  crack,
  expect,
  expectAccessible,
  LEVELS,
  openLock,
  openMake,
  pickAll,
  picklock,
  readText,
  test,
} from "./support";

const VERSION_1 = JSON.parse(readText("tests/fixtures/version-1-browser.json"));

test("the home page leads back to every game under way, and a removal can be undone", async ({
  page,
}) => {
  for (const level of [5, 6]) {
    await openLock(page, LEVELS[level].id);
    await expect(page.locator("#name")).toHaveText(LEVELS[level].name);
    await page.locator(".clue .tile").first().click();
  }
  await page.goto("breach/");
  await cell(page, (await boardOnShow(page)).path[0]).click();
  await page.goto("./");
  await expect(page.locator("#games b")).toHaveText([
    LEVELS[6].name,
    LEVELS[5].name,
    "Endless run",
  ]);
  await expectAccessible(page);
  await button(page, "Remove Endless run").click();
  await expect(page.locator("#games li")).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(page.locator("#games li")).toHaveCount(3);
  await button(page, new RegExp(`^${LEVELS[5].name}`)).click();
  await expect(page.locator("#name")).toHaveText(LEVELS[5].name);
  await expect(page.locator("#undo")).not.toHaveAttribute("aria-disabled");
});

test("a result outlasts a second Enter and a reload, and comes back from the map", async ({
  page,
}) => {
  await openLock(page, LEVELS[5].id);
  await crack(page, LEVELS[5].id);
  const standing = `1 of ${LEVELS.length} locks`;
  await page.keyboard.press("Enter");
  await expect(page.locator("#say")).toContainText(standing);
  await page.reload();
  await expect(page.locator("#say")).toContainText(standing);
  await button(page, "Next lock").click();
  await button(page, "All locks").click();
  await button(page, new RegExp(LEVELS[5].name)).click();
  for (const name of ["Explain", "Share"]) await expect(button(page, name)).toBeVisible();
});

test("a reload keeps a sketched plan, and then the debrief", async ({ page }) => {
  await page.goto("breach/");
  const { path } = await boardOnShow(page);
  await button(page, "Plan").click();
  await pickAll(page, path);
  await page.reload();
  await expect(page.locator(".buffer .planned")).toHaveCount(path.length);
  await button(page, "Run").click();
  await expect(page.locator("#debrief")).toContainText("Breached");
  await page.reload();
  await expect(page.locator("#debrief")).toContainText("Breached");
  await page.goto("./");
  await page.goto("breach/");
  await expect(page.locator("#lobby")).toBeVisible();
});

test("a friend's link is compared during a Retry, and one's own is not", async ({
  page,
  otherDevice,
}) => {
  const { id, path } = picklock("breach new --tier 1 --seed 3");
  const linkAfterWinning = async (player) => {
    await player.goto(`breach/#${id}`);
    await pickAll(player, path);
    await button(player, "Share").click();
    const text = await player.getByRole("textbox", { name: /in place of a link/ }).inputValue();
    await player.keyboard.press("Escape");
    return `breach/#${text.split("\n").at(-1)}`;
  };
  const [own, friends] = [
    await linkAfterWinning(page),
    await linkAfterWinning(await otherDevice()),
  ];
  await page.goto(own);
  await expect(button(page, "Share")).toBeVisible();
  await button(page, "Retry").click();
  await cell(page, path[0]).click();
  await page.goto(friends);
  await expect(page.getByRole("dialog")).toContainText("A dead heat");
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
});

test("a Replay shows no points or stars, and a shown lock is in neither total", async ({
  page,
}) => {
  await openLock(page, LEVELS[5].id);
  await button(page, "Hint").click();
  await button(page, /solution/i).click();
  await button(page, /^Show it/).click();
  await page.reload();
  await button(page, "Replay").click();
  await expect(page.locator("#points")).toHaveText("Replay");
  await crack(page, LEVELS[5].id);
  await expect(page.locator("#say .stars")).toHaveCount(0);
  await button(page, "All locks").click();
  await expect(page.locator(".chapter h4 small").first()).toHaveText("0 of 8");
  await expect(page.locator(".tallies")).toContainText(`0 of ${LEVELS.length}`);
});

test("a double tap takes only a hint's question, and picks no cell under Resume", async ({
  page,
}) => {
  await openLock(page, LEVELS[5].id);
  await button(page, "Hint").click();
  await button(page, "Ask me a question").dblclick({ delay: 40 });
  await expect(page.locator(".shield")).toHaveCount(0);
  await expect(button(page, /^Show me/)).toBeVisible();

  await page.goto("breach/");
  await pickAll(page, (await boardOnShow(page)).path);
  await button(page, "Next: tier 2").click();
  await button(page, "Pause").click();
  await page.evaluate(() =>
    addEventListener("click", ({ target }) => (window.last = target), true),
  );
  await button(page, "Resume").dblclick({ delay: 40 });
  expect(await page.evaluate("last.closest('#matrix')")).toBeNull();
  await expect(page.locator(".buffer .filled")).toHaveCount(0);
});

test("a lobby that is left open overnight names the new day", async ({ page }) => {
  await page.clock.install({ time: "2026-12-21T23:58" });
  await page.goto("breach/");
  await button(page, "Pause").click();
  await button(page, "Other modes").click();
  await page.getByRole("radio", { name: "Daily" }).check();
  await expect(page.getByText(/Mon 21 Dec/)).toBeVisible();
  await page.clock.fastForward("05:00");
  await expect(page.getByText(/Tue 22 Dec/)).toBeVisible();
});

test("the maker's work of version 1 gives the same puzzles", async ({ page }) => {
  await page.goto("solve/");
  await page.evaluate((storage) => Object.assign(localStorage, storage), VERSION_1.storage);
  await openMake(page);
  const link = page.getByRole("textbox", { name: /^Link/ });
  await expect(link).toHaveValue(VERSION_1.made.boardLink.split("&")[0]);
  await expect(page.locator("#verdict")).toContainText("3 different boards");
  await page.getByRole("radio", { name: "Padlock" }).check();
  await expect(link).toHaveValue(`${VERSION_1.made.lockLink}&hints=off`);
});

test("with WebAssembly off, the pages say so", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  for (const address of ["lock/", "breach/", "progress/"]) {
    await page.goto(address);
    await expect(page.getByText("needs WebAssembly")).toBeVisible();
  }
});
