import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  choose,
  expect,
  expectAccessible,
  field,
  openMake,
  picklock,
  test,
  tick,
  unfoldMake,
} from "./support";

const PUBLIC = "https://games.example/picklock/";

const menu = (page: Page, name: string) => page.getByRole("combobox", { name });
const verdict = (page: Page) => page.locator("#verdict");

async function openWithCode(page: Page, code: string) {
  await openMake(page);
  await field(page, "Its code").pressSequentially(code);
  await expect(verdict(page)).toContainText(`One code fits: ${code.toUpperCase()}.`);
  // The verdict comes before the pages, and a half-typed code may have switched Print off.
  await expect(button(page, /^Print \d/)).toBeEnabled();
}

async function setAddress(page: Page) {
  await field(page, "Address of a public Picklock").fill(PUBLIC);
  await button(page, "Use it").click();
  await expect(field(page, /^Link/)).toHaveValue(/^https:\/\/games/);
}

/** The width in points of each page that Chromium prints. */
async function printedWidths(page: Page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  return [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+)/g)].map(([, width]) => Math.round(+width));
}

async function downloaded(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path());
}

test("a typed code becomes a link that another profile opens and solves", async ({
  page,
  otherDevice,
  site,
}) => {
  await openWithCode(page, "4071");
  await expect(page.getByText("paper needs nothing")).toBeVisible();
  await expect(page.locator("#preview")).toContainText("Crack the code");
  await expect(page.locator("#preview")).not.toContainText("Scan to play");
  await setAddress(page);
  await expect(page.locator("#preview")).toContainText("Scan to play");
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, "Copy link").click();
  await expect(page.getByText("Copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const friend = await otherDevice();
  await friend.goto(link.replace(PUBLIC, site));
  await expect(button(friend, "All locks")).toBeEnabled();
  await expect(friend.getByRole("spinbutton")).toHaveCount(4);
  await friend.getByRole("spinbutton").first().focus();
  await friend.keyboard.type("4071");
  await friend.keyboard.press("Enter");
  await expect(button(friend, "Next lock")).toBeVisible();
});

test("on a phone, clues for my padlock are three fields and Print, all in view", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("make/");
  await choose(page, "Colour");
  for (const colour of ["🔴", "🔵", "🟣", "Rub out the last", "🟢", "🔴"])
    await button(page, colour).click();
  await expect(verdict(page)).toContainText("One code fits: 🔴🔵🟢🔴.");
  await expect(page.locator("main").getByRole("textbox")).toHaveCount(1);
  await expect(button(page, /^Print \d/)).toBeInViewport({ ratio: 1 });
});

test("the lock follows a code that is typed, until the host has chosen one", async ({ page }) => {
  await page.goto("make/");
  await field(page, "Its code").pressSequentially("up up down left right");
  await expect(verdict(page)).toContainText("One code fits: ↑↑↓←→.");
  await expect(page.getByRole("radio", { name: "Directional" })).toBeChecked();
  await expect(page.locator("#preview")).toContainText("A walk along the arrows");
  await choose(page, "Word");
  await expect(field(page, "Its code")).toHaveValue("");
  await field(page, "Its code").fill("UDLR");
  await expect(verdict(page)).toContainText("One code fits: UDLR.");
  await choose(page, "Directional");
  await expect(verdict(page)).toContainText("One code fits: ↑↓←→.");
});

test("a class set prints as many pages as promised, and outlasts a reload", async ({ page }) => {
  await openWithCode(page, "4071");
  await field(page, "How many puzzles").fill("30");
  await menu(page, "Their codes").selectOption("add");
  await menu(page, "Key").selectOption("answers");
  for (const [paper, layout, pages, width] of [
    ["a4", "1", 31, 595],
    ["letter", "2", 16, 612],
    ["a4", "4", 9, 595],
  ] as const) {
    await menu(page, "Paper").selectOption(paper);
    await menu(page, "On a page").selectOption(layout);
    await expect(button(page, `Print ${pages} pages`)).toBeEnabled();
    expect(await printedWidths(page)).toEqual(Array(pages).fill(width));
  }
  await button(page, "Previous page").click();
  await expect(page.locator("#preview")).toContainText("The padlock opens with 4071.");
  const table = await page.locator("#preview").innerHTML();

  await page.reload();
  await expect(button(page, "Print 9 pages")).toBeEnabled();
  await button(page, "Previous page").click();
  expect(await page.locator("#preview").innerHTML()).toBe(table);
});

test("Print waits for the form's last change", async ({ page }) => {
  await openWithCode(page, "4071");
  const printed = await page.evaluate(() => {
    const code = document.querySelector<HTMLInputElement>(".code");
    code.value = "9352";
    code.dispatchEvent(new Event("input"));
    return new Promise((resolve) => {
      window.print = () => {
        dispatchEvent(new Event("beforeprint"));
        resolve(document.querySelector("#print").textContent);
      };
      document.querySelector<HTMLElement>("#go").click();
    });
  });
  expect(printed).toContain("The code is 9352.");
});

test("a preview with no page is no picture to a screen reader", async ({ page }) => {
  await openMake(page);
  await expect(page.locator("#preview")).toHaveAccessibleName(/Page 1/i);
  await field(page, "Its code").fill("4");
  await page.reload();
  await expect(button(page, "Print")).toBeDisabled();
  await expect(page.locator("#paper").getByRole("img")).toHaveCount(0);
});

test("clues written by hand get a verdict, and help until one code fits", async ({ page }) => {
  await openWithCode(page, "042");
  await tick(page, "Edit by hand").check();
  const clues = field(page, "One clue a line");
  await expect(clues).toHaveValue(/^Lock: 3 wheels of 0123456789\n\d{3}: /);

  await clues.fill("682 - one bull\n682 - two bulls");
  await expect(verdict(page)).toContainText("No code fits: clues 1 and 2 cannot hold together.");
  await expect(verdict(page)).toContainText("Your own code does not fit. Clue 2 rules that out");
  await clues.fill("682 - one bull\n614 - one cow");
  await expect(verdict(page)).toContainText("38 codes fit");
  await expect(button(page, /^Print/)).toBeDisabled();
  await expect(button(page, "Copy text")).toBeDisabled();
  await expect(verdict(page)).toContainText("This clue settles it");
  await button(page, "Add that clue").click();
  await expect(verdict(page)).toContainText("One code fits: 042.");
  await expect(button(page, /^Print/)).toBeEnabled();

  const classic = "682 - one bull\n614 - one cow\n206 - two cows";
  await clues.fill(`${classic}\n${classic}`);
  await button(page, "Drop needless clues").click();
  await expect(clues).toHaveValue(/^Lock.*\n682.*\n614.*\n206.*\n$/);
  await button(page, "+ Sum").click();
  await expect(clues).toHaveValue(/The digits add up to 6\.\n$/);
  await expect(page.locator("#preview")).toContainText("The digits add up to 6.");
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(clues).toHaveValue(`${classic}\n${classic}`);
});

test("words, arrows and the kinds of clue allowed reach the puzzle", async ({ page }) => {
  await openWithCode(page, "open");
  await expect(page.locator("#preview")).toContainText("4 letters, A–Z");
  await choose(page, "Directional");
  await expect(field(page, "Its code")).toHaveValue("");
  for (const arrow of "↑↑←→") await button(page, arrow).click();
  await expect(verdict(page)).toContainText("One code fits: ↑↑←→.");

  await expect(tick(page, "Order")).toHaveCount(0);
  for (const name of ["Guess", "Contains", "Repeats", "Turns", "Where it ends"])
    await tick(page, name).uncheck();
  await expect(verdict(page)).toContainText("No kind of clue is allowed.");
  await expect(button(page, /^Print/)).toBeDisabled();
});

test("an edited board keeps its par, names and time, and they stay text", async ({ page }) => {
  const title = '<img src=x> & "co" #1';
  await openMake(page);
  await setAddress(page);
  await choose(page, "Breach");
  await expect(verdict(page)).toContainText("It can be won.");
  await tick(page, "Edit by hand").check();
  await field(page, "Grid").fill("1c 55\nBD E");
  await expect(verdict(page)).toContainText('Grid, line 2: "E" is not a code');
  await field(page, "Grid").fill("1c 55\nBD E9");
  await field(page, "Daemons").fill("1C BD\nFF");
  await expect(verdict(page)).toContainText("The best path leaves out daemon 2.");
  await field(page, "Daemons").fill("1C BD\nBD E9");
  await expect(verdict(page)).toContainText("Par is 3.");

  await field(page, "Name of daemon 2").fill("</text>é");
  await field(page, "Seconds").fill("0");
  await tick(page, "Hints").uncheck();
  await field(page, "Title").fill(title);
  await expect(field(page, /^Link/)).toHaveValue(/title=/);
  await expect(page.locator("#preview")).toContainText(title);
  await expect(page.locator("#preview")).toContainText("</text>é");
  const hash = new URL(await field(page, /^Link/).inputValue()).hash.slice(1);
  const [[id], ...parts] = new URLSearchParams(hash);
  expect(picklock(`breach show ${id}`).grid.flat()).toEqual(["1C", "55", "BD", "E9"]);
  expect(parts).toEqual([
    ["title", title],
    ["hints", "off"],
    ["time", "0"],
    ["name", ""],
    ["name", "</text>é"],
  ]);

  expect(`${await downloaded(page, "SVG")}`).toContain("&lt;img src=x&gt; &amp;");
  const png = await downloaded(page, "PNG");
  expect([`${png.subarray(1, 4)}`, png.readUInt32BE(16)]).toEqual(["PNG", 1216]);
});

for (const [colorScheme, viewport] of [
  ["dark", { width: 360, height: 560 }],
  ["light", { width: 1440, height: 900 }],
] as const) {
  test.describe(`${colorScheme} at ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport });

    test("axe finds nothing, and nothing is wider than the page", async ({ page }) => {
      await openWithCode(page, "4071");
      await expectAccessible(page);
      await setAddress(page);
      await unfoldMake(page);
      await expectAccessible(page);
      await tick(page, "Edit by hand").check();
      await button(page, "Clear").click();
      await expect(button(page, /^Print/)).toBeDisabled();
      await expectAccessible(page);
      await choose(page, "Breach");
      await expect(verdict(page)).toContainText("It can be won.");
      await tick(page, "Edit by hand").check();
      await expectAccessible(page);
      const overflow = () => document.documentElement.scrollWidth - innerWidth;
      expect(await page.evaluate(overflow)).toBeLessThanOrEqual(0);
    });
  });
}

/** The text that a press of `name` sends to the printer. */
async function printedBy(page: Page, name: string | RegExp) {
  await page.evaluate(() => {
    window.printed = undefined;
    window.print = () => {
      dispatchEvent(new Event("beforeprint"));
      window.printed = document.querySelector("#print").textContent;
    };
  });
  await button(page, name).click();
  // `waitForFunction` polls by `eval`, which the pages' policy forbids.
  const printed = () => page.evaluate(() => window.printed);
  await expect.poll(printed).toBeTruthy();
  return printed();
}

test("a printed set keeps its key, whatever becomes of the form", async ({ page }) => {
  await openWithCode(page, "4071");
  await field(page, "How many puzzles").fill("3");
  await expect(verdict(page)).toContainText("3 different puzzles");
  const key = await printedBy(page, "Key alone");
  const all = await printedBy(page, /^Print \d/);
  const [mark] = key.match(/Set \w\w-\w\w/);
  expect([all.endsWith(key), all.slice(0, -key.length).includes(mark)]).toEqual([true, true]);

  await choose(page, "Breach");
  await expect(verdict(page)).toContainText("It can be won.");
  await button(page, "Deal again").click();
  await choose(page, "Padlock");
  await expect(page.locator("#preview")).toContainText(mark);
  await button(page, "Deal again").click();
  await page.reload();
  await expect(page.locator("#preview")).toContainText(/Set \w\w-\w\w/);
  await expect(page.locator("#preview")).not.toContainText(mark);
  expect(await printedBy(page, `Print key: ${mark}`)).toBe(key);
  await expectAccessible(page);
});

test("cards and a key alone leave the record of the sheets as it is", async ({ page }) => {
  await openWithCode(page, "4071");
  await choose(page, "Gentle");
  const key = await printedBy(page, "Key alone");
  await printedBy(page, /^Print \d/);
  const [mark] = key.match(/Set \w\w-\w\w/);
  await menu(page, "Key").selectOption("Answers");
  await printedBy(page, "Key alone");
  await menu(page, "On a page").selectOption("Clue cards");
  expect(await printedBy(page, /^Print \d/)).toContain("Key to the cards");
  await expect(page.locator("#printed strong")).toHaveText([`${mark}, cards`, mark]);
  expect(await printedBy(page, `Print key: ${mark}`)).toBe(key);
});

test("the browser's own Print never gives an earlier set", async ({ page }) => {
  await openWithCode(page, "4071");
  await printedBy(page, "Key alone");
  const [afterTheKey, whileDealing] = await page.evaluate(() => {
    const printed = () => {
      for (const type of ["afterprint", "beforeprint"]) dispatchEvent(new Event(type));
      return document.querySelector("#print").textContent;
    };
    const first = printed();
    const code = document.querySelector<HTMLInputElement>(".code");
    code.value = "9352";
    code.dispatchEvent(new Event("input"));
    return [first, printed()];
  });
  expect(afterTheKey).toContain("Find the one code that fits");
  expect(whileDealing).toContain("The sheets are not ready");
});

test("hints that were switched on go off for a real code, and a plan keeps the choice", async ({
  page,
}) => {
  await openMake(page);
  await setAddress(page);
  const hints = tick(page, "Hints and solution in the game");
  await hints.uncheck();
  await expect(field(page, /^Link/)).toHaveValue(/hints=off/);
  await hints.check();
  await expect(field(page, /^Link/)).toHaveValue(/#L[\w-]+$/);
  await field(page, "Its code").fill("4071");
  await expect(field(page, /^Link/)).toHaveValue(/hints=off/);
  await hints.check();
  const buffer = await downloaded(page, "Save as a plan");
  await hints.uncheck();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "p.json", mimeType: "text/plain", buffer });
  await expect(hints).toBeChecked();
  await expect(field(page, /^Link/)).toHaveValue(/#L[\w-]+$/);
});

test("a dealt lock shows how it was made, down to one code", async ({ page }) => {
  await openMake(page);
  await expect(page.locator(".making b").first()).toHaveText("10,000");
  await expect(page.locator(".making b").last()).toHaveText("1");
  await expectAccessible(page);
});

test("an older tab follows the newer, and never writes over it", async ({ page, context }) => {
  const older = await context.newPage();
  await openWithCode(older, "11");
  await openMake(page);
  await field(page, "Its code").fill("4071");
  await choose(page, "Medium");
  await expect(older.getByRole("radio", { name: "Medium" })).toBeChecked();
  await field(older, "Title").fill("Shed");
  await expect(page.locator("#preview")).toContainText("Shed");
  await expect(verdict(page)).toContainText("One code fits: 4071. It is medium.");
});

test("clues written by hand outlast a look at dealt ones, and Clear forgets their lock", async ({
  page,
}) => {
  await openWithCode(page, "4071");
  await tick(page, "Edit by hand").check();
  const clues = field(page, "One clue a line");
  await clues.fill("4071: four bulls");
  await tick(page, "Edit by hand").uncheck();
  await button(page, "Deal again").click();
  await tick(page, "Edit by hand").check();
  await expect(clues).toHaveValue("4071: four bulls");
  await button(page, "Use the dealt clues").click();
  await expect(clues).toHaveValue(/^Lock: 4 wheels/);
  await button(page, "Clear").click();
  await field(page, "Its code").fill("042");
  await expect(verdict(page)).toContainText("1,000 codes fit");
});

test("a real padlock's sheet gives no way to its solution unless the host asks", async ({
  page,
}) => {
  await openWithCode(page, "4071");
  await field(page, "Address of a public Picklock").fill("my school");
  await button(page, "Use it").click();
  await expect(page.getByRole("alert")).toContainText("not a web address");
  await setAddress(page);
  await expect(field(page, /^Link/)).toHaveValue(/&hints=off$/);
  await tick(page, "Hints").check();
  await expect(field(page, /^Link/)).toHaveValue(/#L[\w-]+$/);
  await tick(page, "QR code").uncheck();
  await expect(page.locator("#preview")).not.toContainText("Scan to play");
});
