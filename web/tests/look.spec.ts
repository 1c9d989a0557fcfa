import type { Locator, Page } from "@playwright/test";
import {
  boardOnShow,
  bring,
  button,
  CLASSIC,
  choose,
  crack,
  expect,
  openLock,
  picklock,
  test,
} from "./support";

const LIGHT = "rgb(243, 237, 225)";
const DARK = "rgb(21, 23, 28)";
const expectPage = (page: Page, colour: string) =>
  expect(page.locator("html")).toHaveCSS("background-color", colour);

test("the theme is the system's, until the player or a host chooses one", async ({ page }) => {
  await page.goto("./");
  await expectPage(page, LIGHT);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectPage(page, DARK);
  await button(page, "Settings").click();
  await choose(page, "Light");
  await expectPage(page, LIGHT);
  await openLock(page);
  await expectPage(page, LIGHT);
  await page.goto(`lock/embed.html?theme=dark#${CLASSIC.id}`);
  await expectPage(page, DARK);
});

for (const address of ["./", `lock/#${CLASSIC.id}`, "breach/#1-6HH1-3S63", "solve/"])
  test(`${address} works before its faces come, and keeps its shape when they do`, async ({
    page,
  }) => {
    let release: (value?: unknown) => void;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route("**/*.woff2", (route) => released.then(() => route.continue()));
    const parts = page.locator(".game, #kinds button, #box, .clue, #wheels, [role=gridcell]");
    const places = () =>
      parts.evaluateAll((all) => all.map((part) => Math.round(part.getBoundingClientRect().top)));
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.goto(address, { waitUntil: "commit" });
    await expect(button(page, /^Settings/)).toBeEnabled();
    // The last of a page's late parts.
    await expect(page.locator("link[href*=extras]").first()).toBeAttached();
    const before = await places();
    release();
    await page.waitForFunction(() => document.fonts.size && document.fonts.status === "loaded");
    expect(await places()).toEqual(before);
  });

test("in forced colours every page keeps what its fills tell", async ({ page }) => {
  const fillOf = (part: Locator, pseudo?: string) =>
    part.first().evaluate((it, pseudo) => getComputedStyle(it, pseudo).backgroundColor, pseudo);
  const expectFilled = async (selector: string, pseudo?: string) =>
    expect
      .poll(() => fillOf(page.locator(selector), pseudo), selector)
      .not.toMatch(/255, 255, 255|^rgba.*, 0\)$/);
  await page.emulateMedia({ forcedColors: "active", reducedMotion: "reduce" });

  await openLock(page, CLASSIC.id);
  await expect(page.locator(".clue .peg.bull").first()).toHaveCSS("border-top-style", "solid");
  await page.locator(".clue .tile").first().click();
  await expectFilled(".tile[data-mark=out]", "::after");
  await page.goto("breach/");
  await boardOnShow(page);
  await expectFilled(".cell.live");
  await page.goto("solve/");
  await bring(page, "game", "First guess");
  await expectFilled(".advised [data-symbol]", "::before");
  await bring(page, "board", "a board");
  await expectFilled(".slot:has(.pick)");
  for (const address of ["./", "make/", "progress/"]) {
    await page.goto(address);
    await button(page, "Settings").click();
    await expectFilled("dialog :checked + span");
  }
});

test("home and progress show a newcomer less than someone returning", async ({ page }) => {
  const [today, padlock] = [page.locator("#today"), page.locator("#padlock")];
  await page.goto("./");
  await expect(page.getByRole("main").getByRole("link")).toHaveText([
    /Padlock/,
    /Breach/,
    /Stuck/,
    /your own/,
  ]);
  await page.goto("progress/");
  await expect(page.getByRole("link", { name: "Open your first lock" })).toBeVisible();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(["Friends", "Past dailies"]);

  await openLock(page, CLASSIC.id);
  await crack(page, CLASSIC.id);
  await page.goto("./");
  await expect(today).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("link", { name: "Bulls and Cows" })).toBeVisible();
  await page.goto("progress/");
  await expect(padlock).toContainText("Locks opened 1");
  await expect(page.locator("#breach")).toBeHidden();
});

test("a wrong code in colours is struck through", async ({ page }) => {
  await openLock(page, picklock("lock new --lock colour --seed 3").id);
  await page.getByRole("spinbutton").first().press("End");
  await button(page, "Open").click();
  const strike = await page
    .locator("#tries .drawn-code")
    .evaluate((code) => getComputedStyle(code, "::after").borderTopWidth);
  expect(strike).toBe("2px");
});
