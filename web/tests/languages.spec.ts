import type { Page } from "@playwright/test";
import {
  allowOnly,
  CLASSIC,
  enter,
  expect,
  expectInView,
  LEVELS,
  pickAll,
  picklock,
  readText,
  test,
} from "./support";

const BOARD = picklock("breach new --tier 2 --seed 4");

/** A message of one line, as a catalogue has it. */
const words = (language: string, file: string, id: string) =>
  readText(`locales/${language}/${file}.ftl`).match(new RegExp(`^${id} = (.*)$`, "m"))[1];

const expectLanguage = (page: Page, language: string) =>
  expect(page.locator("html.worded")).toHaveAttribute("lang", language);

for (const [language, locale] of [
  ["de", "de-AT"],
  ["zh", "zh-CN"],
])
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("a lock is played with a hint, and a board, and no other language is fetched", async ({
      page,
    }) => {
      const fetched = new Set<string>();
      page.on("request", (request) =>
        fetched.add(request.url().match(/words-(\w+)/)?.[1] ?? language),
      );
      await page.goto(`lock/#${CLASSIC.id}`);
      await expectLanguage(page, language);
      await expect(page.locator("#hint")).toHaveText(
        words(language, "pages/markup", "markup-hint"),
      );
      await page.locator("#hint").click();
      await page.locator("#panel .main:visible").click();
      await expect(page.locator("#panel")).toContainText(/[?？]/);
      await page.keyboard.press("Escape");
      await enter(page, "042");
      await expect(page.locator("#next")).toHaveText(
        words(language, "pages/padlock", "padlock-next"),
      );
      await expectInView(page, "#tools button:visible");

      await page.goto(`breach/#${BOARD.id}`);
      await pickAll(page, BOARD.path);
      await expect(page.locator(".report h2")).toHaveText(
        words(language, "pages/breach", "debrief-won"),
      );
      expect([...fetched]).toEqual([language]);
    });

    test.describe("with no engine", () => {
      test.use({ blocksFiles: true });

      test("the first lock is played in that language", async ({ page }) => {
        const weight = await allowOnly(page, /^\/(lock\/$|assets\/words-\w+-first)/);
        await page.goto("lock/");
        await expect(page.locator("#say")).toHaveText(
          words(language, "pages/markup", "markup-first-task"),
        );
        await expect(page.locator("#stage")).not.toContainText(/nothing right|in place|digits/);
        await enter(page, picklock(`lock show ${LEVELS[0].id}`).answer);
        await expect(page.locator("#say")).toHaveText(
          words(language, "pages/markup", "markup-first-right"),
        );
        expect(weight.bytes).toBeLessThan(11_500);
      });
    });
  });

test("a link's language wins over the browser's, and the setting over both", async ({ page }) => {
  await page.goto(`lock/#${CLASSIC.id}&lang=es`);
  await expectLanguage(page, "es");
  await page.locator("#settings").click();
  await page.getByRole("combobox").selectOption("fr");
  await expectLanguage(page, "fr");
  await page.goto("progress/");
  await expect(page.locator("h1")).toHaveText(words("fr", "pages/markup", "markup-your-progress"));
});
