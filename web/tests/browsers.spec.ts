// One visit to every page in Firefox and WebKit, through all three modules and both workers.

import { readdirSync } from "node:fs";
import { inFirefox, inWebKit, type Tab } from "./other-browsers";
import { drawScreen, sendFile } from "./pictures";
import { expect, LEVELS, picklock, readText, test } from "./support";

const BOARD = picklock("breach new --tier 3 --seed 1");
const LOCK = picklock(`lock show ${LEVELS[3].id}`);
const HUNT = /hunt\/#\S+/.exec(readText("tests/fixtures/version-2/links.txt"))[0];
const SOURCES = new URL("../src", import.meta.url);
/** The build adds WebKit's prefix to the first, and the others turn off what WebKit never does. */
const OPTIONAL = /^(user-select|overflow-anchor|forced-color-adjust):/;

/** Each declaration in the style sheets. One with a variable is valid until it is used. */
function declarations() {
  const files = readdirSync(SOURCES, { recursive: true }).filter((file) => file.endsWith(".css"));
  const all = files.flatMap((file) => [
    ...readText(`web/src/${file}`).matchAll(/^ +([a-z][a-z-]*):\s([^;{}]+?)(?: !important)?;/gm),
  ]);
  expect(all.length).toBeGreaterThan(1000);
  return all.map(([, name, value]) => `${name}: ${value}`).filter((one) => !one.includes("var("));
}

async function tour(tab: Tab, site: string) {
  const texts = (selector: string) =>
    tab.evaluate(
      (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent),
      selector,
    );
  const expectCount = (selector: string, count: number) =>
    expect.poll(() => texts(selector)).toHaveLength(count);
  const expectText = (selector: string, text: string) =>
    expect.poll(async () => `${await texts(selector)}`).toContain(text);

  await tab.goto(`${site}lock/#${LOCK.id}`);
  await expectCount("#map:enabled", 1);
  await tab.type(LOCK.answer);
  await tab.click("#open");
  await expectCount("#next:not([hidden])", 1);
  await expectText(".prize", "first padlock");

  await tab.goto(`${site}breach/#${BOARD.id}&time=0`);
  await expectCount(".cell", 36);
  for (const [row, column] of BOARD.path)
    await tab.click(`#matrix > :nth-child(${row + 1}) > :nth-child(${column + 1})`);
  await expectText("#debrief", "Breached");

  await tab.goto(`${site}breach/#H1-4000-781C`);
  await expectText("#dossier", "1,000 codes fit");

  await tab.goto(`${site}progress/`);
  await expectText("#locks", "1");

  await tab.goto(`${site}solve/`);
  await tab.click("#box");
  await tab.type("682: 1 bull; 614: 1 cow; 206: 2 cows");
  await expectText("main", "One code fits");
  await tab.type(`${"\n".repeat(12)}-`);
  await expect
    .poll(() => tab.evaluate(() => document.querySelector("#box").scrollTop))
    .toBeTruthy();
  await sendFile(tab, "drop", "image/png", await drawScreen(tab, { board: BOARD }));
  await expectCount(".shot .marker", BOARD.par);

  await tab.goto(`${site}make/`);
  await expectText("#verdict", "One code fits");
  await expectCount("#preview > svg", 1);

  await tab.goto(`${site}${HUNT}`);
  await expectText("#tale", "A chest.");
  await tab.click("#tale .strong");
  await expect
    .poll(() =>
      tab.evaluate(() => document.querySelector("iframe")?.contentDocument?.body?.textContent),
    )
    .toContain("Open");

  const dropped = await tab.evaluate<string[]>(
    (all) => all.filter((one) => !CSS.supports(one)),
    declarations(),
  );
  expect(dropped.filter((one) => !OPTIONAL.test(one))).toEqual([]);
}

test("every page works in Firefox", ({ site }) => inFirefox((tab) => tour(tab, site)));
test("every page works in WebKit", ({ site }) => inWebKit((tab) => tour(tab, site)));
