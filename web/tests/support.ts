import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Locator,
  type Page,
} from "@playwright/test";

export { expect };

const fromRoot = (path: string) => new URL(`../../${path}`, import.meta.url);
export const readText = (path: string) => readFileSync(fromRoot(path), "utf8");
export const BINARY = process.env.PICKLOCK ?? fromRoot("target/debug/picklock").pathname;
const locksOf = (pack: string) =>
  JSON.parse(readText(`web/packs/${pack}.json`)).chapters.flatMap((chapter) => chapter.locks);
export const LEVELS = locksOf("campaign");
export const CLASSIC = LEVELS.find(({ name }) => name === "The Classic");
export const FIRST_COLLECTION = locksOf("first-collection");
export const GOLDEN = readText("tests/golden/seeds.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

export function onPath(program: string) {
  return execFileSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).trim();
}

/** The first object that the command line prints. */
export function picklock(command: string, input = "") {
  return JSON.parse(
    execFileSync(BINARY, [...command.split(" "), "--json"], { encoding: "utf8", input }),
  );
}

export function asset(name: string) {
  return `assets/${readdirSync(fromRoot("site/assets")).find((file) => file.startsWith(`${name}-`))}`;
}

/** Notes a page's errors and policy violations in `problems`. */
async function watch(context: BrowserContext, problems: string[], blocksFiles: boolean) {
  context.on("weberror", (error) => problems.push(`${error.error().stack}`));
  context.on("console", (message) => {
    const isBlockedFile = blocksFiles && message.text().includes("net::ERR_FAILED");
    if (message.type() === "error" && !isBlockedFile) problems.push(message.text());
  });
  await context.addInitScript(() => {
    // Taps keep their real times under a faked clock, or each would be a double of the last.
    const timeStamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
    Object.defineProperty(PointerEvent.prototype, "timeStamp", timeStamp);
  });
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", (event) => console.error(event.violatedDirective)),
  );
}

interface Fixtures {
  blocksFiles: boolean;
  /** Opens a page with storage of its own. */
  otherDevice(options?: BrowserContextOptions): Promise<Page>;
}

/** Every test runs against the real server, and fails on a problem in any of its pages. */
export const test = base.extend<Fixtures, { site: string }>({
  site: [
    async ({ browserName: _ }, use) => {
      const server = spawn(BINARY, ["play", "--no-open", "--port", "0"]);
      const [greeting] = await once(server.stdout, "data");
      await use(`${greeting}`.match(/http\S+/)[0]);
      server.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site),
  blocksFiles: [false, { option: true }],
  context: async ({ context, blocksFiles }, use) => {
    const problems: string[] = [];
    await watch(context, problems, blocksFiles);
    await use(context);
    expect(problems).toEqual([]);
  },
  otherDevice: async ({ browser, baseURL, blocksFiles }, use) => {
    const [problems, contexts]: [string[], BrowserContext[]] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL, ...options });
      contexts.push(context);
      await watch(context, problems, blocksFiles);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
    expect(problems).toEqual([]);
  },
});

/** Blocks every file that `allowed` does not match, and adds up the others at gzip -9. */
export async function allowOnly(page: Page, allowed: RegExp) {
  const weight = { bytes: 0 };
  await page.route("**", async (route) => {
    if (!allowed.test(new URL(route.request().url()).pathname)) return route.abort();
    const response = await route.fetch();
    weight.bytes += gzipSync(await response.body(), { level: 9 }).length;
    return route.fulfill({ response });
  });
  return weight;
}

export async function expectAccessible(page: Page) {
  // A page dims its old answer while it waits for the worker.
  await expect(page.locator("body.working")).toHaveCount(0);
  await page.evaluate(readText("web/node_modules/axe-core/axe.min.js"));
  const { violations } = await page.evaluate("axe.run()");
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
    ),
  ).toEqual([]);
}

/** All that `selector` matches is wholly on screen, and the page has nothing to scroll. */
export async function expectInView(page: Page, selector: string) {
  const elements = await page.locator(selector).all();
  expect(elements.length).toBeGreaterThan(0);
  for (const element of elements) await expect(element).toBeInViewport({ ratio: 0.99 });
  const overflow = () => [
    document.documentElement.scrollHeight - innerHeight,
    document.documentElement.scrollWidth - innerWidth,
  ];
  expect(await page.evaluate(overflow)).toEqual([0, 0]);
}

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });

export const field = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("textbox", { name });

export const choose = (within: Page | Locator, name: string) =>
  within.getByRole("radio", { name }).check();

export const cell = (page: Page, [row, column]: number[]) =>
  page.getByRole("grid").getByRole("row").nth(row).getByRole("gridcell").nth(column);

const isByTouch = () => !!test.info().project.use.hasTouch;

/** A tap or a click, as the project has it. */
export const press = (target: Locator, options?: { force: boolean }) =>
  isByTouch() ? target.tap(options) : target.click(options);

/** A double tap or click, whose second half the page hears of late, as one that has stalled does. */
export async function pressTwice(target: Locator) {
  const page = target.page();
  // Not a trial click: its events can reach the page's guard, which then takes them for a first tap.
  await expect(target).toBeEnabled();
  await target.hover();
  const box = await target.boundingBox();
  const place = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const input = await page.context().newCDPSession(page);
  const pressAt = async (timestamp: number) => {
    if (isByTouch()) {
      const touch = "Input.dispatchTouchEvent";
      await input.send(touch, { type: "touchStart", touchPoints: [place], timestamp });
      await input.send(touch, { type: "touchEnd", touchPoints: [], timestamp });
    } else {
      const mouse = { ...place, button: "left", clickCount: 1, timestamp } as const;
      await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...mouse });
      await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...mouse });
    }
  };
  const first = Date.now() / 1000;
  await pressAt(first);
  await expect(page.locator(".shield")).toHaveCount(0);
  await pressAt(first + 0.15);
}

/** Presses a key as another keyboard sends it, such as `{ key: "é", code: "Digit2" }`. */
export const sendKey = (page: Page, key: KeyboardEventInit) =>
  page.evaluate((key) => {
    const event = new KeyboardEvent("keydown", { ...key, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(event);
  }, key);

export async function openLock(page: Page, id = "") {
  await page.goto(id ? `lock/#${id}` : "lock/");
  await expect(button(page, "All locks")).toBeEnabled();
}

/** The board on screen, as the command line knows it. */
export async function boardOnShow(page: Page) {
  await expect(page.getByRole("grid")).toBeVisible();
  return picklock(`breach show ${(await page.locator("#deal").innerText()).replace("ID ", "")}`);
}

/** Tries a code on the lock. */
export async function enter(page: Page, code: string) {
  await page.getByRole("spinbutton").first().focus();
  await page.keyboard.type(code);
  await page.keyboard.press("Enter");
}

/** Types a lock's answer and opens it. */
export async function crack(page: Page, id: string) {
  await expect(button(page, "All locks")).toBeEnabled();
  const { answer, alphabet } = picklock(`lock show ${id}`);
  // Pictures are typed by their number.
  const keyOf = (symbol) => (/\w/.test(symbol) ? symbol : [...alphabet].indexOf(symbol) + 1);
  await page.keyboard.type([...answer].map(keyOf).join(""));
  await page.keyboard.press("Enter");
  await expect(page.locator("#next")).toBeVisible();
}

export async function pickAll(page: Page, path: number[][]) {
  for (const place of path) await press(cell(page, place));
}

/** One of the figures on the progress page. */
export const figure = (page: Page, name: "score" | "streak" | "locks" | "tier") =>
  page.locator(`b#${name}`);

/** Says on the Solve page what the player has, and takes one of the ways to bring that in. */
export async function bring(page: Page, kind: "riddle" | "game" | "board", way?: string) {
  await expect(button(page, "Settings")).toBeEnabled();
  await page.locator(`#kinds #${kind}`).click();
  if (way) await button(page, way).click();
}

/** The home page as someone sees it who has been here before, and has nothing under way. */
export async function returnHome(page: Page) {
  await openLock(page);
  await page.goto("./");
}

/** Opens all that the Make page folds away under its form. */
export async function unfoldMake(page: Page) {
  await expect(page.locator("#more")).toBeVisible();
  await page.locator("#more details").evaluateAll((all) => {
    for (const details of all) details.setAttribute("open", "");
  });
}

export async function openMake(page: Page) {
  await page.goto("make/");
  await unfoldMake(page);
}

export const tick = (page: Page, name: string) => page.getByRole("checkbox", { name });
