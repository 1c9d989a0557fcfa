import type { Page } from "@playwright/test";
import {
  asset,
  button,
  choose,
  expect,
  expectAccessible,
  expectInView,
  field,
  LEVELS,
  openLock,
  openMake,
  picklock,
  press,
  pressTwice,
  readText,
  returnHome,
  test,
  tick,
} from "./support";

const [TEACHING, SECOND] = JSON.parse(readText("web/packs/pins.json")).chapters[0].locks;

const key = (page: Page, name: string) =>
  page.locator("#rack").getByRole("gridcell", { name, exact: true });
const clues = (page: Page) => page.getByRole("checkbox", { name: /^Clue/ });
const cutaway = (page: Page) => page.getByRole("img", { name: /pins are set/ });

/** Takes a pin as it is said, such as "7 is second". */
async function setPin(page: Page, pin: string) {
  await press(key(page, pin.split(" ")[0]));
  await press(key(page, `Set the pin: ${pin}`));
}

test("the teaching lock is set, slipped, reloaded, finished and shared", async ({ page }) => {
  await returnHome(page);
  await press(page.getByRole("link", { name: /^Pin by pin/ }));
  await expect(page.locator("#name")).toHaveText(TEACHING.name);
  await expect(clues(page)).toHaveCount(1);
  await expectInView(page, ".clue, .cutaway, #rack, #tools");
  await expectAccessible(page);

  await press(clues(page).first().locator(".tile").first());
  await expect(cutaway(page), "a note is no pin").toHaveAccessibleName(/^0 of 4/);
  await press(key(page, "1"));
  await pressTwice(key(page, "Set the pin: 1 is out"));
  await expect(clues(page)).toHaveCount(2);
  await expect(key(page, "3, proved out")).toBeVisible();
  await setPin(page, "7 is second");

  // It is true, but not yet certain.
  await setPin(page, "4 is third");
  await expect(page.locator("#say")).toContainText(/47\d fits every clue so far/);
  await expect(page.locator(".counter .tile").first()).toHaveText("4");
  await expect(page.locator('.clue[data-standing="met"]')).toHaveCount(3);
  await expectAccessible(page);
  await press(button(page, /also fits so far/));
  await expect(page.locator(".counter")).toHaveCount(0);

  await page.reload();
  await expect(cutaway(page)).toHaveAccessibleName("2 of 4 pins are set. The wheels show ?, 7, ?.");
  await setPin(page, "4 is in");
  await setPin(page, "9 is first");
  await expect(page.locator("#say")).toContainText("Opened");
  await expect(page.locator(".window")).toHaveText(["9", "7", "4"]);

  await press(button(page, "Share"));
  const message = page.getByRole("dialog", { name: "Share" }).getByRole("textbox").first();
  await expect(message).toHaveValue(/🟢🟢❌🟢🔓/);
  await expect(message).not.toHaveValue(/492|974/);
  await page.keyboard.press("Escape");
  await press(button(page, "Next lock"));
  await expect(page.locator("#name")).toHaveText(SECOND.name);
  await expect(cutaway(page)).toHaveAccessibleName(/^0 of/);
});

test("Tuesday's daily is a word, pin by pin, and ends on the streak", async ({ page }) => {
  await page.clock.setFixedTime("2027-02-02T12:00");
  await openLock(page, "daily");
  await expect(page.locator("#name")).toHaveText("Daily No. 33");
  await expect(page.locator("#say")).toContainText("The code is an English word");
  await expectInView(page, ".clue, .cutaway, #rack, #tools");
  const pins = ["N is in", "T is out", "I is in", "H is out", "A is out", "R is in", "B is first"];
  for (const pin of pins) await setPin(page, pin);
  await expect(page.locator("#say")).toContainText("Opened");
  await expect(page.locator(".daily")).toContainText(/1-day streak.*: Live/);
  await expectInView(page, ".daily, #tools");
});

test("a linked lock is played by keyboard, with a slip that costs and a hint", async ({ page }) => {
  const { id, answer, open } = picklock("lock new --pins --wheels 4 --difficulty easy --seed 1");
  await openLock(page, id);
  await expectInView(page, ".clue, .cutaway, #rack, #tools");
  const points = Number.parseInt(await page.locator("#points").innerText(), 10);
  await page.keyboard.type(`${answer[0]}-`);
  await expect(page.locator("#points")).toHaveText(`${points * 0.8} pts`);

  await press(button(page, "Hint"));
  await button(page, "Ask me a question").press("Enter");
  await button(page, /^Show me/).press("Enter");
  await expect(page.locator(".step-body")).toContainText(/so .* out/);
  const [, out] = (await page.locator(".step-body").innerText()).match(/so (\d)/);
  await page.keyboard.press("Escape");
  for (const name of [out, "Enter", "Enter"]) await page.keyboard.press(name);
  await expect(clues(page)).toHaveCount(open + 1);
  await expect(page.locator("#say")).toContainText(`Click! ${out} is out`);
});

test("endless locks go on pin by pin, and a classic one has its wheels back", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openLock(page, LEVELS[3].id);
  await press(button(page, "All locks"));
  await press(button(page, "Endless"));
  await choose(page, "Pin by pin");
  expect(fetched.filter((url) => /assets\/pin/.test(url))).toEqual([]);
  await press(button(page, "Make a lock"));
  await expect(cutaway(page)).toBeVisible();
  expect(fetched.some((url) => url.endsWith(asset("pins")))).toBe(true);

  await page.goto(`lock/#${LEVELS[3].id}`);
  await expect(page.getByRole("spinbutton")).toHaveCount(3);
  await expect(page.locator("#rack")).toHaveCount(0);
});

test("Make deals one for a padlock, as numbered cards @untouched", async ({ page }) => {
  await openMake(page);
  await field(page, "Its code").fill("4071");
  await tick(page, "Pin by pin").check();
  await expect(page.locator("#preview")).toContainText("face up");
  await expect(page.locator("#preview")).toContainText("Turn this up for a proof");
  await expect(page.locator("#verdict")).toContainText("4071");
});

test("nine clues and the rack fit a small phone", async ({ page }) => {
  await openLock(
    page,
    "LAgQaQUJDREVGR0hJSktMTU5PUFFSU1RVVldYWVoJAOHEBwIA1ooBEAC51gcBAOPIEAEA1cQHAQDs-RcQAPT5FyAAqqMSIACArw8gAQIAKDtz",
  );
  await expect(page.locator("#clues li")).toHaveCount(9);
  await expectInView(page, "#clues li, #rack, #tools");
});
