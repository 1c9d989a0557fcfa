// One visit to every page in Firefox and WebKit, through all three modules and both workers.

import { inFirefox, inWebKit, type Tab } from "./other-browsers";
import { drawScreen, sendFile } from "./pictures";
import { expect, LEVELS, picklock, test } from "./support";

const BOARD = picklock("breach new --tier 3 --seed 1");
const LOCK = picklock(`lock show ${LEVELS[3].id}`);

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

  await tab.goto(`${site}breach/#${BOARD.id}&time=0`);
  await expectCount(".cell", 36);
  for (const [row, column] of BOARD.path)
    await tab.click(`#matrix > :nth-child(${row + 1}) > :nth-child(${column + 1})`);
  await expectText("#debrief", "Breached");

  await tab.goto(`${site}progress/`);
  await expectText("#figures", "Locks opened1");

  await tab.goto(`${site}solve/`);
  await tab.click("#box");
  await tab.type("682: 1 bull; 614: 1 cow; 206: 2 cows");
  await expectText("#answer", "One code fits");
  await sendFile(tab, "drop", "image/png", await drawScreen(tab, { board: BOARD }));
  await expectCount(".shot .marker", BOARD.par);

  await tab.goto(`${site}make/`);
  await expectText("#verdict", "One code fits");
  await expectCount("#preview > svg", 1);
}

test("every page works in Firefox", ({ site }) => inFirefox((tab) => tour(tab, site)));
test("every page works in WebKit", ({ site }) => inWebKit((tab) => tour(tab, site)));
