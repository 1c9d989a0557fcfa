// A walk past every screen, in any language.

import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import {
  BINARY,
  button,
  CLASSIC,
  cell,
  enter,
  expect,
  LEVELS,
  pickAll,
  picklock,
  readText,
  test,
  unfoldMake,
} from "./support";

interface Guide {
  page: Page;
  /** A message of one line, as the page says it. */
  words(id: string): string;
  /** Called at each screen. */
  look(name: string): Promise<void>;
}

const [HEIST] = readText("tests/golden/heists.jsonl")
  .split("\n", 1)
  .map((it) => JSON.parse(it));
const [PINS] = JSON.parse(readText("web/packs/pins.json")).chapters[0].locks;

/** Steps that each end on a screen: a selector to click, or the id of a button's words. */
async function follow({ page, words, look }: Guide, ...steps: string[]) {
  for (const step of steps) {
    const target = /^[a-z]+-[a-z-]+$/.test(step) ? button(page, words(step)) : page.locator(step);
    await target.filter({ visible: true }).first().click();
    await expect(page.locator("[aria-busy=true], .shield")).toHaveCount(0);
    await look(step);
  }
}

async function openLock({ page, look }: Guide, fragment: string) {
  await page.goto(`lock/#${fragment}`);
  await expect(page.locator("#map")).toBeEnabled();
  await look("a lock");
}

async function inDialog(guide: Guide, opener: string, ...steps: string[]) {
  await guide.page.locator(opener).filter({ visible: true }).first().click();
  await guide.page.locator("dialog[open]").waitFor();
  await guide.look(opener);
  await follow(guide, ...steps);
  for (const dialog of (await guide.page.locator("dialog[open]").all()).reverse()) {
    await guide.page.keyboard.press("Escape");
    await expect(dialog).toBeHidden();
  }
}

const byWords = ({ words }: Guide, id: string) => `button:text-is("${words(id)}")`;

export const TOURS: Record<string, (guide: Guide) => Promise<void>> = {
  async "a lock with notes and a hint"(guide) {
    const { page, look } = guide;
    await openLock(guide, LEVELS[20].id);
    await inDialog(guide, "#legend");
    await inDialog(guide, "#settings");
    await follow(guide, "#hint", "#panel .main", "#panel .main", "#panel .main");
    await page.keyboard.press("Escape");
    await follow(guide, "#what-if", "#discard");
    await inDialog(guide, "#map");
    await enter(page, "999");
    await look("a wrong code");
  },

  async "an opened lock, and progress"(guide) {
    const { page, look } = guide;
    await page.goto("./");
    await expect(page.locator("nav button")).toBeEnabled();
    await look("home for a newcomer");
    await openLock(guide, CLASSIC.id);
    await enter(page, "042");
    await page.locator("#next").waitFor();
    await look("opened");
    await inDialog(guide, "#share");
    await follow(guide, "#solution");
    await inDialog(guide, byWords(guide, "overview-title"));
    await page.goto("./");
    await page.locator("#today").waitFor();
    await look("home for someone returning");
    await page.goto("progress/");
    await page.locator("#padlock").waitFor();
    await page
      .locator("details")
      .evaluateAll((all) => all.map((it) => it.setAttribute("open", "")));
    await look("progress");
  },

  async "other locks"(guide) {
    const { page, look } = guide;
    await openLock(guide, PINS.id);
    await follow(guide, "#rack [role=gridcell]");
    await page.goto("./");
    await openLock(guide, picklock("lock new --wheels 4 --seed 3 --edition 3 --others 3").id);
    await page.locator("#map").click();
    await follow(guide, "map-endless");
    await page.goto("./");
    await page.goto("lock/#live");
    await page.locator("dialog[open]").waitFor();
    await look("the choice of live games");
    await button(page, guide.words("live-menu-play")).click();
    await expect(page.locator("dialog")).toHaveCount(0);
    await enter(page, "1234");
    await page.locator(".clue .tile").first().waitFor();
    await look("a live game");
  },

  async "a board"(guide) {
    const { page, look } = guide;
    const { id, path } = picklock("breach new --tier 3 --seed 4");
    await page.goto(`breach/#${id}`);
    await cell(page, path[0]).click();
    await look("a board");
    await follow(guide, "#menu", "breach-resume");
    await pickAll(page, path.slice(1));
    await page.locator(".report h2").waitFor();
    await look("a win");
    await inDialog(guide, "#settings");
    await follow(guide, "#menu");
  },

  async "a heist"(guide) {
    const { page, look } = guide;
    await page.goto(`breach/#${HEIST.code}`);
    await page.locator("#dossier").waitFor();
    await look("the dossier");
    await follow(guide, "dossier-enter", "#menu", "breach-pull-out", "debrief-continue");
  },

  async solving(guide) {
    const { page, look } = guide;
    await page.goto("solve/");
    await expect(page.locator("nav button")).toBeEnabled();
    await look("solve");
    await follow(guide, "#riddle");
    for (const example of ["example-classic", "example-sums", "example-flawed"]) {
      const before = await page.locator("#answer").innerText();
      await button(page, guide.words(example)).click();
      await expect(page.locator("#answer")).not.toHaveText(before, { useInnerText: true });
      await look(example);
    }
    await follow(guide, "#game", "solve-first-guess");
    await page.locator(".advised").first().waitFor();
    await look("advice");
    await follow(guide, "#board", "example-board");
    await page.locator(".slot:has(.pick)").first().waitFor();
    await look("a solved board");
  },

  async "making, and a hunt"(guide) {
    const { page, look } = guide;
    await page.goto("make/");
    for (const [index, game] of ["lock", "hunt", "board"].entries()) {
      await page.locator(".games input").nth(index).check();
      await unfoldMake(page);
      await expect(page.locator("#go")).toBeEnabled();
      await look(`make a ${game}`);
    }
    const input = JSON.stringify({ minutes: 10, chain: [{ lock: { code: "407" } }, { tier: 1 }] });
    const sheet = ["--sheet", test.info().outputPath("hunt.html")];
    const flags = ["plan", "print", ...sheet, "--public-url", "https://example.org/"];
    await page.goto(/hunt\/#\S+/.exec(execFileSync(BINARY, flags, { encoding: "utf8", input }))[0]);
    await page.locator("#tale .now").waitFor();
    await look("a hunt");
  },
};
