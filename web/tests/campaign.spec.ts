import {
  button,
  crack,
  expect,
  expectAccessible,
  expectInView,
  LEVELS,
  openLock,
  picklock,
  readText,
  returnHome,
  test,
} from "./support";

const CHAPTERS = JSON.parse(readText("web/packs/campaign.json")).chapters;

test("each chapter has its own scene, and its master lock a find that fits the screen", async ({
  page,
}) => {
  test.slow();
  const notes = new Set();
  for (const { look, locks } of CHAPTERS) {
    const { id, name } = locks.at(-1);
    await openLock(page, id);
    await expect(page.locator("#name")).toHaveText(name);
    await expect(page.locator("#bay")).toHaveAttribute("data-look", look);
    await expect(page.locator("#say")).toContainText("A master lock");
    await expect(page.locator(".prize")).toHaveCount(0);
    await expectInView(page, ".clue, .drum, #open, #tools");
    await crack(page, id);
    await expect(page.locator(".prize svg > *")).toBeVisible();
    await expectInView(page, ".prize figcaption, #tools");
    notes.add(await page.locator(".prize q").innerText());
  }
  expect(notes.size).toBe(12);
});

test("a find goes on the wall and the shelf, and is there after a reload", async ({ page }) => {
  await openLock(page, LEVELS[1].id);
  await crack(page, LEVELS[1].id);
  await page.reload();
  await expect(page.getByRole("figure")).toContainText("A pencil");
  await button(page, "Replay").click();
  await expect(page.getByRole("figure")).toHaveCount(0);

  await button(page, "All locks").dblclick();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(page.locator(".level[aria-current]")).toContainText(LEVELS[1].name);
  await expect(page.locator(".miniature.opened > svg")).toHaveCount(1);
  await page.getByRole("radio", { name: "Finds" }).check();
  await expect(page.locator(".shelf li")).toHaveText([/^A pencil/]);
  await expect(page.locator(".shelf .missing svg > g")).toHaveCount(LEVELS.length - 1);
  await expectAccessible(page);

  await page.goto("progress/");
  await page.getByRole("heading", { name: "Padlock" }).click();
  await expect(page.locator("#techniques li").first()).toHaveText("Cross off ×1");
  await expect(page.getByRole("row", { name: /^Easy/ })).toContainText("1 of 1");
});

test("a master lock closes its chapter with the finds, and leads on to the next", async ({
  page,
}) => {
  for (const { id } of [LEVELS[1], LEVELS[7]]) {
    await openLock(page, id);
    await expect(page.locator("#next")).toBeHidden();
    await crack(page, id);
  }
  await button(page, "Look back").click();
  const scene = page.getByRole("dialog", { name: "Chapter 1: The Garden" });
  await expect(scene.locator(".missing")).toHaveCount(6);
  await expect(scene.locator(".record dd").first()).toHaveText("2/8");
  await expectInView(page, ".cabinet, .letter, .record, .closing-foot");
  await expectAccessible(page);
  await button(page, "A pencil").click();
  await expect(scene.locator(".letter")).toContainText("You will want this.");
  await button(page, "On to The Bicycle Yard").click();
  await expect(page.locator("#name")).toHaveText(LEVELS[8].name);
});

test("the last lock ends the story with the player's record, and is still without motion", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const { id, name } = LEVELS.at(-1);
  await openLock(page, id);
  await crack(page, id);
  await button(page, "Go in").click();
  const scene = page.getByRole("dialog", { name: "The End" });
  await expect(scene).toContainText("You left 95 shut on the way.");
  await expect(scene).toContainText(`${name} held out longest`);
  await expect(scene.locator(".record dd")).toHaveText(["1/96", "3/288", "1", /\d/]);
  await expect(scene.locator(".cabinet > div")).toHaveCount(LEVELS.length);
  expect(await scene.evaluate((it) => it.getAnimations({ subtree: true }).length)).toBe(0);
  await expectAccessible(page);
});

test.describe("the daily", () => {
  test.use({ timezoneId: "Europe/London" });

  test("it ends on the streak and the next one, and shows its time only if asked", async ({
    page,
  }) => {
    await page.clock.setFixedTime("2027-01-04T21:30Z");
    await returnHome(page);
    await expect(page.locator("#today")).toContainText(/No\. 4.*Daily lock Warm-up Play/);
    await page.getByRole("link", { name: "Daily lock" }).click();
    await expect(page.locator("#name")).toHaveText("Daily No. 4");
    await page.clock.setFixedTime("2027-01-04T21:31Z");
    await page.reload();
    await expect(page.locator("#name")).toHaveText("Daily No. 4");
    await page.clock.setFixedTime("2027-01-04T21:32:05Z");
    await crack(page, "lock/#daily=2027-01-04");
    await expect(page.locator(".daily")).toContainText(/1-day streak.*Next in 2 h 28 min: Letters/);
    await expect(page.getByRole("img", { name: "Solved this week: Mon 4 Jan" })).toBeVisible();
    await expect(page.getByRole("timer")).toBeEmpty();
    await button(page, "Show time").click();
    await expect(page.getByRole("timer")).toHaveText("2:05");
    await expectInView(page, ".daily, #tools");
    await page.goto("./");
    await expect(page.locator("#today")).toContainText(/1-day streak.*✓ \d+ points/);
  });

  test("past the table, the browser makes the command line's lock", async ({ page }) => {
    test.slow();
    await page.clock.setFixedTime("2041-01-08T12:00Z");
    await page.goto("lock/#daily");
    await expect(page.locator("#level")).toContainText("Words", { timeout: 60_000 });
    const { id } = picklock("lock show lock/#daily=2041-01-08");
    expect(await page.evaluate(() => localStorage["picklock.lock.current"])).toContain(id);
  });

  test("the browser makes the same lock as the command line for each twist", async ({ page }) => {
    await page.clock.setFixedTime("2027-01-10T12:00Z");
    // The sixth is a live game, which the command line does not show.
    for (const day of [1, 2, 3, 4, 5, 7]) {
      await openLock(page, `daily=2027-01-0${day}`);
      await expect(page.locator("#name")).toHaveText(`Daily No. ${day}`);
      const { id } = picklock(`lock show lock/#daily=2027-01-0${day}`);
      expect(await page.evaluate(() => localStorage["picklock.lock.current"])).toContain(id);
    }
  });
});
