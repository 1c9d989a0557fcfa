import {
  allowOnly,
  button,
  CLASSIC,
  enter,
  expect,
  expectInView,
  LEVELS,
  openLock,
  picklock,
  press,
  pressTwice,
  readText,
  sendKey,
  test,
} from "./support";

const [, DAILY_4] = readText("tests/golden/dailies.txt").match(/2027-01-04 (\S+)/);
const answerOf = (level) => picklock(`lock show ${level.id}`).answer;

test("from a first visit to a score, by way of a wrong try, notes, hints and a reload", async ({
  page,
}) => {
  const say = page.locator("#say");
  await openLock(page);
  await expect(say).toContainText("Tap each of its digits");
  await enter(page, answerOf(LEVELS[0]));
  await expect(say).toContainText("Score 100 · 1 of");
  await press(button(page, "Next lock"));
  await expect(page.getByRole("heading", { level: 1 })).toContainText(LEVELS[1].name);

  await press(button(page, "All locks"));
  await expect(button(page, /^Garden Gate/)).toHaveAccessibleName(/3 of 3 stars/);
  await press(button(page, /^The Classic/));
  await expect(page.locator("#points")).toHaveText("100 pts");
  await enter(page, "062");
  await expect(say).toHaveText(
    "Clue 1 rules that out: 062 would score one in place and one misplaced. −50 pts",
  );
  await expect(page.locator("#points")).toHaveText("50 pts");

  await press(page.locator(".clue .tile", { hasText: "7" }));
  await press(page.getByRole("checkbox", { name: "Clue 2: 6, 1, 4" }).locator(".brief"));
  await press(button(page, "Hint"));
  await press(button(page, "Ask me a question"));
  await expect(page.locator(".step-body")).toContainText("What can you note from that alone?");
  await expect(page.locator("#points")).toHaveText("50 pts");
  await press(button(page, "Show me (−10)"));
  await expect(page.locator(".step-body")).toContainText("so 3 and 8 are out");
  await press(button(page, "Note it"));

  await page.reload();
  await expect(page.locator("#points")).toHaveText("40 pts");
  await expect(page.getByRole("spinbutton").nth(1)).toHaveAttribute("aria-valuetext", "6");
  await expect(page.getByRole("checkbox", { name: "Clue 2" })).toBeChecked();
  await press(button(page, "Notes"));
  await expect(page.getByRole("gridcell", { name: "7: out" })).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "8: out" })).toBeVisible();
  await press(button(page, "Undo"));
  await expect(page.getByRole("gridcell", { name: "8: out" })).toHaveCount(0);
  await press(button(page, "Notes"));

  await enter(page, "042");
  await expect(say).toContainText("Score 140 · 2 of");
  await press(button(page, "Explain"));
  await press(button(page, "Overview"));
  await expect(page.locator(".dwindle b")).toHaveText(["1,000", "192", "38", "1", "1", "1"]);
  await page.goto("./");
  await expect(page.getByRole("link", { name: /^Padlock/ })).toContainText("Score 140");
});

test("an endless lock is made on the device, and its solution can be shown", async ({ page }) => {
  await openLock(page);
  await press(button(page, "All locks"));
  await press(page.getByText("Endless: a new lock"));
  for (const name of ["4", "Arrows", "Hard"]) await press(page.getByRole("radio", { name }));
  await press(button(page, "Make a lock"));
  await expect(page.locator("#summary")).toHaveText("4 symbols, ↑→↓←, may repeat");
  await press(button(page, "Hint"));
  await pressTwice(button(page, "Solution"));
  await press(button(page, /^Show it \(−\d+\)$/));
  await expect(page.locator("#say")).toContainText("Endless: 0 opened, 0 points");
  await expect(page.getByText(/^Step 1 of/)).toBeVisible();
});

test("eight clues on five wheels fit a small phone, with the notes open too", async ({ page }) => {
  const guesses = ["12345", "13457", "23451", "35421", "45123", "54312", "21543", "31254"];
  const score = (guess: string) => {
    const bulls = [...guess].filter((digit, wheel) => digit === "14253"[wheel]).length;
    return `${guess} - ${bulls} bulls, ${[...guess].filter((digit) => digit <= "5").length - bulls} cows`;
  };
  await openLock(page, picklock("lock solve", guesses.map(score).join("\n")).id);
  await expect(page.getByRole("checkbox")).toHaveCount(8);
  await expectInView(page, ".clue, .drum, #open, #legend, #tools");
  await press(button(page, "Notes"));
  await expectInView(page, ".clue, .notes [role=row]");
});

test("no campaign lock overflows a small phone", { tag: "@untouched" }, async ({ page }) => {
  test.slow();
  await openLock(page);
  const clipped = () =>
    [...document.querySelectorAll("#clues, .clue, #level")]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.textContent);
  for (const { id, name } of LEVELS) {
    await page.evaluate((id) => location.assign(`#${id}`), id);
    await expect(page.locator("#name")).toHaveText(name);
    expect(await page.evaluate(clipped), name).toEqual([]);
  }
});

test("a first press of Open on untouched wheels costs nothing", async ({ page }) => {
  await openLock(page, CLASSIC.id);
  await pressTwice(button(page, "Open"));
  await expect(page.locator("#say")).toContainText("Turn the wheels first");
  await expect(page.locator("#points")).toHaveText("100 pts");
  await press(button(page, "Open"));
  await expect(page.locator("#points")).toHaveText("50 pts");
});

test("a damaged link says so, and a damaged save is set aside", async ({ page }) => {
  await openLock(page, CLASSIC.id.slice(0, -3));
  await expect(page.getByRole("alert")).toContainText("cut off or mistyped");
  await page.goto("solve/");
  await page.evaluate(() => localStorage.setItem("picklock.progress", "AQ"));
  await openLock(page);
  await expect(page.getByRole("alert")).toContainText("set aside");
  expect(await page.evaluate(() => Object.values(localStorage))).toContain("AQ");
});

test("closing the map calls off the lock that it was making", async ({ page }) => {
  let letWorkerCome = () => {};
  const held = new Promise<void>((resolve) => {
    letWorkerCome = resolve;
  });
  await page.route("**/assets/tools-*", (route) => held.then(() => route.continue()));
  await openLock(page, CLASSIC.id);
  await press(button(page, "All locks"));
  await press(button(page, "Endless"));
  await press(button(page, "Make a lock"));
  await press(button(page, "Close"));
  letWorkerCome();
  // The tools answer in order, so by the time that the guide is here, the lock is made.
  await press(page.locator("#legend"));
  await press(button(page, /guide/i));
  await expect(page.locator(".guide")).toBeVisible();
  await expect(page.locator("#name")).toHaveText("The Classic");
});

test.describe("other keyboards", { tag: "@untouched" }, () => {
  test.use({ blocksFiles: true });
  const dial = (page) =>
    page.getByRole("spinbutton").evaluateAll((all) => all.map((it) => it.ariaValueText).join(""));

  test("a French top row types digits, with the engine or without", async ({ page }) => {
    const typeDigits = async () => {
      for (const [digit, key] of [...'&é"'].entries())
        await sendKey(page, { key, code: `Digit${digit + 1}` });
      await expect.poll(() => dial(page)).toBe("123");
    };
    await allowOnly(page, /^\/lock\/$/);
    await page.goto("lock/");
    await typeDigits();
    await page.unrouteAll({ behavior: "wait" });
    await page.goto("./");
    await openLock(page, CLASSIC.id);
    await typeDigits();
  });

  test("a letter needs no accent, may come with Option, and is never dropped unsaid", async ({
    page,
  }) => {
    await openLock(
      page,
      picklock("lock new --code CAFÉ --wheel CŻB --wheel AO --wheel FL --wheel ÄÉ --seed 1").id,
    );
    await page.keyboard.type("q");
    await expect(page.locator("#say")).toHaveText("Wheel 1 has no Q.");
    await sendKey(page, { key: "ż", code: "KeyZ", altKey: true });
    await expect.poll(() => dial(page)).toMatch(/^Ż/);
    await enter(page, "cafe");
    await expect(page.locator("#say")).toContainText("Opened!");
  });
});

test("open notes leave the lock in view on phones of any height, also after a wrong try", async ({
  page,
}) => {
  const expectRoom = async () => {
    for (const height of [844, 760, 700, 667, 640]) {
      await page.setViewportSize({ width: 375, height });
      await expectInView(page, ".clue, #notepad, #open, #tools");
    }
  };
  await page.setViewportSize({ width: 375, height: 844 });
  await openLock(page, LEVELS[23].id);
  await expectRoom();
  await enter(page, "999");
  await expect(page.locator("#say")).toContainText("rules that out");
  await expectRoom();
});

/** As in `xtask/site/weight.rs`. */
const LINK_BYTES = 220_000;

test.describe("weight", { tag: "@untouched" }, () => {
  test.use({ blocksFiles: true });

  test("the first lock opens within 10,000 bytes, and that win counts later", async ({ page }) => {
    const weight = await allowOnly(page, /^\/lock\/$/);
    await page.goto("lock/");
    await enter(page, "000");
    await expect(page.locator("#say")).toContainText("Not that one");
    await enter(page, answerOf(LEVELS[0]));
    await expect(page.locator("#say")).toHaveText("Opened!");
    expect(weight.bytes).toBeLessThanOrEqual(10_000);
    await page.unrouteAll({ behavior: "wait" });
    await page.reload();
    await expect(page.locator("#say")).toContainText("1 of");
  });

  test("the daily lock needs only its month's table besides", async ({ page }) => {
    await page.clock.setFixedTime("2027-01-04T12:00");
    const weight = await allowOnly(page, /^\/(lock\/|assets\/(lock|words-en-lock|dailies-))/);
    await openLock(page, "daily");
    await enter(page, picklock(`lock show ${DAILY_4}`).answer);
    await expect(page.locator("#say")).toContainText("Opened!");
    expect(weight.bytes).toBeLessThanOrEqual(LINK_BYTES);
  });

  test("a linked lock opens with its door alone", async ({ page }) => {
    const weight = await allowOnly(page, /^\/(lock\/|assets\/(words-en-)?lock)/);
    await openLock(page, CLASSIC.id);
    await enter(page, "042");
    await expect(page.locator("#say")).toContainText("Opened!");
    expect(weight.bytes).toBeLessThanOrEqual(LINK_BYTES);
  });

  test("a first hint waits for neither the tools nor the whole engine", async ({ page }) => {
    await page.route(/assets\/(tools|play)-/, (route) => route.abort());
    await openLock(page, CLASSIC.id);
    await press(button(page, "Hint"));
    await press(button(page, "Ask me a question"));
    await expect(button(page, /^Show me/)).toBeVisible();
  });
});
