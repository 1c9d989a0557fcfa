// A hunt as its players have it: on a screen, and on paper.

import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { BINARY, button, expect, expectAccessible, test } from "./support";

const ROOT = "https://example.org/";
const CODES = ["407", "512"];
const PLAN = {
  title: "Pirates",
  theme: "chest",
  minutes: 10,
  chain: CODES.map((code) => ({ story: "Ahoy!\nRead on.", lock: { code }, message: "A coin" })),
};

/** Gives the hunt's address, and that of its pages to print. */
function print(plan: object) {
  const file = test.info().outputPath("hunt.html");
  const flags = ["plan", "print", "--sheet", file, "--public-url", ROOT];
  const said = execFileSync(BINARY, flags, { encoding: "utf8", input: JSON.stringify(plan) });
  return { address: /hunt\/#\S+/.exec(said)[0], sheets: pathToFileURL(file).href };
}

async function open(page: Page, code: string) {
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "What if" })).toBeEnabled();
  await frame.getByRole("spinbutton").first().focus();
  await page.keyboard.type(code);
  await page.keyboard.press("Enter");
}

const after = (seconds: number) => Date.UTC(2031, 3, 9) + seconds * 1000;

test("the home page lists a hunt in its own language, not in the link's", async ({ page }) => {
  await page.goto(print({ ...PLAN, language: "es" }).address);
  await expect(page.locator(".now h3")).toHaveText("Parte 1 de 2");
  await page.locator(".now").getByRole("button").click();
  await page.goto("./");
  await expect(page.locator("#games li")).toHaveText([/Pirates Part 1 of 2/]);
});

test("the countdown is the same after a reload and in another tab", async ({ page, context }) => {
  const { address } = print(PLAN);
  await context.clock.setFixedTime(after(-60));
  await page.goto(address);
  await expect(page.getByText("Time allowed: 10 min")).toBeVisible();
  expect(await page.locator(".story").innerText()).toBe("Ahoy!\nRead on.");
  await expectAccessible(page);
  await context.clock.setFixedTime(after(0));
  await button(page, "Start").click();
  await context.clock.setFixedTime(after(65));
  await page.reload();
  const other = await context.newPage();
  await other.goto(address);
  for (const tab of [page, other]) await expect(tab.getByRole("timer")).toHaveText("8:55");

  await context.clock.setFixedTime(after(601));
  await expect(other.getByRole("timer")).toHaveText("Time is up");
  for (const code of CODES) {
    await button(other, "Next").click();
    await open(other, code);
    await expect(other.locator("#tale")).toBeVisible();
  }
  await expect(page.getByRole("definition")).toHaveText("10:01");
  await context.clock.setFixedTime(after(900));
  await page.reload();
  await expect(page.getByRole("definition")).toHaveText("10:01");
  await expectAccessible(page);
});

test("a hunt starts again midway, in every tab, with a way back", async ({ page, context }) => {
  const address = print(PLAN).address.replace("#", "?theme=dark#");
  await page.goto(address);
  await button(page, "Start").click();
  await expect(page.frameLocator("iframe").locator("html")).toHaveClass(/dark/);
  await open(page, "999");
  await expect(page.frameLocator("iframe").locator("#tries")).toContainText("999");
  await expect(page.getByText("A coin")).toHaveCount(0);
  await open(page, CODES[0]);
  await expect(page.getByText("A coin")).toBeVisible();

  const other = await context.newPage();
  await other.goto(address);
  const heard = await page.evaluateHandle(() => {
    const changes = [];
    addEventListener("storage", ({ key, newValue }) => {
      const name = /clock|codes/.exec(key)?.[0];
      if (name) changes.push(`${name} ${newValue ? "back" : "gone"}`);
    });
    return changes;
  });
  await button(other, "Start again").click();
  await expect(page.locator("iframe")).toHaveCount(0);
  for (const tab of [page, other]) await expect(button(tab, "Start")).toBeVisible();
  await button(other, "Undo").click();
  for (const tab of [page, other]) await expect(tab.getByText("A coin")).toBeVisible();
  expect(await heard.jsonValue()).toEqual(["codes gone", "clock gone", "clock back", "codes back"]);

  await button(page, "Start again").click();
  await button(page, "Start").click();
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "What if" })).toBeEnabled();
  await expect(frame.locator("#tries")).toBeEmpty();
});

test("each printed line is as wide as its face makes it", async ({ page }) => {
  for (const language of ["en", "fr", "ru"]) {
    await page.goto(print({ ...PLAN, language, example: true }).sheets);
    const errors = await page.locator("text[textLength]").evaluateAll((lines: SVGTextElement[]) =>
      lines.map((line) => {
        const laidOut = line.textLength.baseVal.value;
        line.removeAttribute("textLength");
        Object.assign(line.style, { fontKerning: "none", textRendering: "geometricPrecision" });
        return Math.abs(line.getComputedTextLength() - laidOut);
      }),
    );
    expect(errors.length).toBeGreaterThan(50);
    // In quarter millimetres.
    expect(Math.max(...errors), language).toBeLessThan(2);
  }
});
