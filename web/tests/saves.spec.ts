import { readFileSync } from "node:fs";
import {
  boardOnShow,
  button,
  cell,
  crack,
  expect,
  expectAccessible,
  field,
  figure,
  LEVELS,
  openLock,
  openMake,
  pickAll,
  readText,
  test,
} from "./support";

const VERSION_1 = new URL("../../tests/fixtures/version-1/backup.txt", import.meta.url).pathname;
const VERSION_2 = JSON.parse(readText("tests/fixtures/version-2-browser.json"));
const WITH_SUMS = LEVELS.find(({ name }) => name === "Weighing Scales");
/** An empty save in format 99. */
const NEWER = "Yy2N";

const stored = (page, key: string) => page.evaluate((key) => localStorage[`picklock.${key}`], key);

async function win(page, level: number) {
  await openLock(page, LEVELS[level].id);
  await expect(page.getByRole("heading", { level: 1 })).toContainText(LEVELS[level].name);
  await crack(page, LEVELS[level].id);
}

async function importFile(page, file) {
  await expect(figure(page, "score")).toBeVisible();
  if (!(await page.getByRole("dialog").count())) await button(page, "Import").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a file").click(),
  ]);
  await chooser.setFiles(file);
}

test("two tabs keep each other's results, even when one writes over the other", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await openLock(other, LEVELS[1].id);
  await win(page, 0);
  const onlyFirst = await stored(page, "progress");
  await crack(other, LEVELS[1].id);
  await expect(other.locator("#say")).toContainText("2 of");
  await other.evaluate(() => localStorage.setItem("seen", "both"));
  await page.waitForFunction(() => localStorage.getItem("seen"));
  await page.evaluate((save) => localStorage.setItem("picklock.progress", save), onlyFirst);
  await expect.poll(() => stored(page, "progress")).not.toBe(onlyFirst);
  // The text of the save is not compared, since a win's techniques are added to it later.
  const third = await context.newPage();
  await third.goto("progress/");
  await expect(figure(third, "locks")).toHaveText("2");
});

test("a move in one tab shows in another that has the same game open", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await openLock(tab, LEVELS[5].id);
  await page.locator(".clue .tile").first().click();
  await expect(other.locator("#undo")).not.toHaveAttribute("aria-disabled");

  await page.goto("breach/");
  const { path } = await boardOnShow(page);
  await other.goto("breach/");
  await boardOnShow(other);
  await cell(page, path[0]).click();
  await expect(other.locator(".buffer .filled")).toHaveCount(1);
  await cell(other, path[1]).click();
  await expect(page.locator(".buffer .filled")).toHaveCount(2);
});

test("a reset asks first, and a tab left open does not undo it", async ({ page, context }) => {
  await win(page, 0);
  const other = await context.newPage();
  await other.goto("progress/");
  await button(other, "Reset").click();
  await button(other, "Keep it").click();
  await expect(figure(other, "locks")).toHaveText("1");
  await button(other, "Reset").click();
  await expectAccessible(other);
  await button(other, "Erase it all").click();
  await expect(figure(other, "locks")).toHaveText("0");
  await expect(button(page, "Hint")).toBeVisible();
  await win(page, 1);
  await expect(page.locator("#say")).toContainText("1 of");
  await expect(figure(other, "locks")).toHaveText("1");
});

test("an export carries results and games under way to another device", async ({
  page,
  otherDevice,
}) => {
  await win(page, 0);
  await openLock(page, WITH_SUMS.id);
  await page.locator(".clue .tile").first().click();
  await page.getByLabel("A line to jot on").fill("5+9");
  await page.goto("progress/");
  await expect(figure(page, "locks")).toHaveText("1");
  await button(page, "Export").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a file").click(),
  ]);
  const file = readFileSync(await download.path());

  const device = await otherDevice();
  await win(device, 1);
  await device.goto("progress/");
  await importFile(device, {
    name: "cut.txt",
    mimeType: "text/plain",
    buffer: file.subarray(0, -9),
  });
  await expect(device.getByRole("status")).toContainText(
    "“cut.txt” is not a Picklock save, or is cut off",
  );
  const utf16 = Buffer.from(`\ufeff${file}`, "utf16le");
  await importFile(device, { name: "save.txt", mimeType: "text/plain", buffer: utf16 });
  await expect(device.getByRole("alert")).toContainText(
    "1 opened lock, 100 points and 1 game under way",
  );
  await expect(figure(device, "locks")).toHaveText("2");
  await openLock(device, WITH_SUMS.id);
  await expect(device.locator("#undo")).not.toHaveAttribute("aria-disabled");
  await expect(device.getByLabel("A line to jot on")).toHaveValue("5+9");
});

test("a copied export brings version 2's games, hunt, form and keys to a phone", async ({
  page,
  context,
  otherDevice,
}) => {
  await page.goto("solve/");
  await page.evaluate((storage) => Object.assign(localStorage, storage), VERSION_2.storage);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("progress/");
  await expect(figure(page, "locks")).toHaveText("1");
  await button(page, "Export").click();
  await expectAccessible(page);
  await button(page, "Copy as text").click();
  await expect(page.getByRole("alert")).toContainText("Copied");
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  const phone = await otherDevice({ viewport: { width: 360, height: 560 }, hasTouch: true });
  await openMake(phone);
  await field(phone, "Title").fill("Mine");
  await phone.goto("progress/");
  await expect(figure(phone, "score")).toBeVisible();
  await button(phone, "Import").tap();
  await expectAccessible(phone);
  await field(phone, /paste/).fill(copied);
  await expect(phone.getByRole("alert")).toContainText("1 hunt, 1 printed set and 1 form in Make");

  await openMake(phone);
  await expect(field(phone, "Title")).toHaveValue("Mine");
  await expect(button(phone, `Print key: ${VERSION_2.made.mark}`)).toBeVisible();
  await expect(field(phone, /^Link/)).toHaveValue(/title=Mine/);
  await button(phone, "Swap in: Garden").tap();
  // Links have grown shorter since, but what follows the chain is the same.
  const terms = VERSION_2.made.huntLink.replace(/^[^&]*/, "");
  await expect.poll(() => field(phone, /^Link/).inputValue()).toContain(terms);
  await expect(button(phone, "Swap in: Mine")).toBeVisible();
  await expectAccessible(phone);
  await phone.goto("./");
  await expect(phone.locator("#games li")).toHaveCount(6);
  await button(phone, "Garden Part 2 of 3").tap();
  await expect(phone.getByText("Message 1")).toBeVisible();
  await button(phone, "Next").tap();
  await expect(phone.frameLocator("iframe").locator("#tries")).toContainText("111");
});

test("an export of format version 1 opens whole", async ({ page }) => {
  await page.goto("progress/");
  await importFile(page, VERSION_1);
  await expect(figure(page, "locks")).toHaveText("2");
  await expect(page.locator("#friends").getByRole("rowheader")).toHaveCount(2);
  await page.goto("breach/");
  await button(page, "Resume").click();
  await expect(page.locator(".buffer .filled")).toHaveCount(1);
});

test("a damaged save is set aside, and a newer one is left untouched", async ({ page }) => {
  await page.goto("solve/");
  await page.evaluate(() => localStorage.setItem("picklock.progress", "AQAA-cut"));
  await page.goto("progress/");
  await expect(page.getByRole("alert")).toContainText("set aside, not deleted");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("AQAA-cut");

  await page.evaluate((save) => localStorage.setItem("picklock.progress", save), NEWER);
  await openLock(page);
  await expect(page.getByRole("alert")).toContainText("newer Picklock");
  await crack(page, LEVELS[0].id);
  await expect(page.locator("#say")).toContainText("1 of");
  expect(await stored(page, "progress")).toBe(NEWER);
});

for (const [trouble, cause] of [
  [
    "blocked",
    () =>
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("", "SecurityError");
        },
      }),
  ],
  [
    "full",
    () => {
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    },
  ],
] as const) {
  test(`with storage ${trouble} both games play on, and say that they cannot save`, async ({
    page,
  }) => {
    await page.addInitScript(cause);
    await openLock(page);
    await expect(page.getByRole("alert")).toContainText("will not let Picklock save");
    await crack(page, LEVELS[0].id);
    await button(page, "Next lock").click();
    await crack(page, LEVELS[1].id);
    await expect(page.locator("#say")).toContainText("2 of");
    await page.goto("breach/");
    await button(page, "Dismiss").click();
    await pickAll(page, (await boardOnShow(page)).path);
    await button(page, "Next: tier 2").click();
    await expect(page.locator("#time")).toHaveText(/^\d+\.\d$/);
  });
}

test("persistent storage is asked for once, after the first win", async ({ page }) => {
  let asked = 0;
  await page.exposeFunction("countAsk", () => asked++);
  await page.addInitScript("navigator.storage.persist = countAsk");
  await openLock(page);
  expect(await stored(page, "persist")).toBeUndefined();
  await win(page, 0);
  await win(page, 1);
  await expect.poll(() => asked).toBe(1);
});

test("a host's first print asks for persistent storage too", async ({ page }) => {
  let asked = 0;
  await page.exposeFunction("countAsk", () => asked++);
  await page.addInitScript("navigator.storage.persist = countAsk; window.print = () => {}");
  await page.goto("make/");
  await button(page, /^Print \d/).click();
  await expect.poll(() => asked).toBe(1);
});
