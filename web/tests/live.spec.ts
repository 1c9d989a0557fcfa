import {
  bring,
  button,
  enter,
  expect,
  expectAccessible,
  expectInView,
  picklock,
  returnHome,
  test,
} from "./support";

const PEGS = /(\d)\sin\splace|(\d)\smisplaced/g;

async function startGame(page, ...choices: string[]) {
  await returnHome(page);
  await page.getByRole("link", { name: /^Bulls and Cows/ }).click();
  const menu = page.getByRole("dialog");
  for (const name of choices) await menu.getByRole("radio", { name, exact: true }).check();
  await expectAccessible(page);
  const before = page.url();
  await button(page, "Play").click();
  await expect(page).not.toHaveURL(before);
  await expect(page.locator("#points")).toHaveText("0 tries");
}

/** Sets a secret as for a friend, and opens its game. */
async function openSecret(page, code: string, ...choices: string[]) {
  await page.goto("lock/#live");
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).check();
  await page.getByText("Set a secret for a friend").click();
  for (const symbol of code)
    await page.locator(".secret-keys").getByRole("button", { name: symbol }).click();
  await button(page, "Send it").click();
  const message = await page
    .getByRole("dialog", { name: "Share" })
    .getByRole("textbox")
    .first()
    .inputValue();
  expect(message).not.toContain(code);
  await page.goto("./");
  await page.getByText("Open an id or a link").click();
  await page.getByLabel("A puzzle’s id or link").fill(message.replaceAll("\n", " "));
  await button(page, "Open").click();
  await expect(page.locator("#points")).toHaveText("0 tries");
}

test("a live game is played on the advice, through a reload, to its review and its bests", async ({
  page,
}) => {
  await startGame(page, "Digits");
  await enter(page, "1123");
  await expect(page.locator("#say")).toContainText("has 1 twice. It does not count");
  const clues = [];
  while (!(await button(page, "Review").isVisible())) {
    const { guess } = picklock(
      "lock next --no-repeats",
      JSON.stringify({ wheels: 4, alphabet: "0123456789", clues }),
    );
    await enter(page, guess);
    await expect(page.locator("#points")).toContainText(`${clues.length + 1} tr`);
    const pegs = [...(await page.locator(".clue").last().innerText()).matchAll(PEGS)];
    const count = (group) => Number(pegs.find((match) => match[group])?.[group] ?? 0);
    clues.push({ kind: "guess", guess, bulls: count(1), cows: count(2) });
    await page.reload();
    await expect(page.locator("#points")).toContainText(`${clues.length} tr`);
  }
  await expect(page.locator(".ideas")).toHaveText(`Par is ${clues.length}, and you made it.`);
  await button(page, "Review").click();
  await expect(page.locator(".review .skill b")).toHaveText(clues.map(() => "100"));
  await expectAccessible(page);
  await page.goto("progress/");
  await expect(page.locator("#live")).toContainText(`1 played · best ${clues.length} tr`);
  await page.goto("lock/");
  await expect(page.locator("#name")).toHaveText("Garden Gate");
});

test("a friend's secret takes twelve tries on a small phone, with a warning, and is shared as pegs", async ({
  page,
}) => {
  await openSecret(page, "9876", "Warn me");
  await enter(page, "0123");
  await enter(page, "0124");
  await expect(page.locator("#say")).toContainText("Clue 1 rules that out");
  await expect(page.locator("#points")).toHaveText("1 try");
  await page.keyboard.press("Enter");
  for (const [index, code] of [
    "0125",
    "0126",
    "0127",
    "0128",
    "0129",
    "0134",
    "0135",
    "0136",
    "0137",
    "0138",
  ].entries()) {
    await enter(page, code);
    await expect(page.locator("#say")).toContainText("rules that out");
    await page.keyboard.press("Enter");
    await expect(page.locator("#points")).toHaveText(`${index + 3} tries`);
  }
  await expectInView(page, ".clue, .drum, #open, #tools");
  await button(page, "Notes").click();
  await expectInView(page, ".clue, .notes");

  await page.goto("./");
  await button(page, /^Bulls and Cows 4 digits.*12\stries/).click();
  await expect(page.locator("#points")).toHaveText("12 tries");
  await enter(page, "9876");
  await expect(page.locator("#say")).toContainText("Opened in 13 tries");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(
    /^Picklock · Bulls and Cows\nOpened in 13\stries\n⚪⚪⚪⚪\n[^\d]*🟢🟢🟢🟢\n/,
  );
});

test("strict mode refuses a try that does not fit, and the game is shared as strict", async ({
  page,
}) => {
  await openSecret(page, "9876", "Strict: refuse it");
  await enter(page, "0123");
  await expect(page.locator(".clue .number")).toHaveText(["", "1"]);
  await enter(page, "0456");
  await page.keyboard.press("Enter");
  await expect(page.locator("#say")).toContainText(/Clue 1 rules that out.*In strict mode/);
  await expect(page.locator("#points")).toHaveText("1 try");
  await enter(page, "9876");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox").first()).toHaveValue(
    /🟢🟢🟢🟢\nStrict: every try fitted/,
  );
});

test("in colours, a hint notes what follows and then advises a try", async ({ page }) => {
  await openSecret(page, "🔵🔵🟣🟣", "Colours");
  await enter(page, "1123");
  await button(page, "Hint").click();
  await button(page, "Ask me a question").click();
  await button(page, "Show me (free)").click();
  await expect(page.locator(".step-body")).toContainText("🔴, 🟠 and 🟡 are out.");
  await button(page, "Note it").click();
  await button(page, "Hint").click();
  await expect(page.locator(".step-body")).toContainText("codes still fit");
  await button(page, "Show me (free)").click();
  await expect(page.locator(".step-body")).toContainText("The best try is");
  await button(page, "To the lock").click();
  await button(page, "Open").click();
  await expect(page.locator("#points")).toHaveText("2 tries");
});

test("Solve follows its own advice to a friend's code, and points out a verdict that cannot be", async ({
  page,
}) => {
  const secret = "7051";
  await page.goto("solve/");
  await bring(page, "game");
  await page.getByRole("radio", { name: "Digits" }).check();
  await button(page, "First guess").click();
  const advice = page.getByRole("region", { name: "Next guess" });
  await expect(advice).toContainText("Try 0123: at worst 1,440 are left.");
  await expectAccessible(page);
  for (let turn = 2; await advice.isVisible(); turn++) {
    await expect(advice).not.toHaveAttribute("aria-busy");
    const [guess] = (await advice.getByRole("status").innerText()).match(/\d{4}/);
    const bulls = [...guess].filter((digit, wheel) => digit === secret[wheel]).length;
    const cows = [...guess].filter((digit) => secret.includes(digit)).length - bulls;
    const pegs = (kind, count) =>
      `${count ? `:has(.${kind}:nth-child(${count} of .${kind}))` : ""}:not(:has(:nth-child(${count + 1} of .${kind})))`;
    await advice.locator(`button${pegs("bull", bulls)}${pegs("cow", cows)}`).click();
    await expect(page.locator(".cards .clue")).toHaveCount(turn);
  }
  await expect(page.getByRole("img", { name: "The code is 7, 0, 5, 1" })).toBeVisible();

  await bring(page, "game");
  await page.locator("#box").fill("4 different digits\n0123 - 0 bulls, 0 cows");
  await advice.getByRole("button", { name: /^nothing right cannot be/ }).click();
  await expect(page.getByText("cannot hold together")).toBeVisible();
});

test("Solve keeps a game whose only verdict is removed, and says which colours it assumes", async ({
  page,
}) => {
  await page.goto("solve/");
  await bring(page, "game");
  await button(page, "First guess").click();
  const advice = page.getByRole("region", { name: "Next guess" });
  await expect(advice).toContainText("at worst 276 are left");
  await advice.getByRole("button", { name: /^nothing right/ }).click();
  await page.locator(".cards li button").click();
  await button(page, "Remove").click();
  await expect(page.locator(".cards .clue")).toHaveCount(0);
  await expect(advice).toContainText("at worst 276 are left");
  await page.reload();
  await expect(advice).toContainText("Proven best");

  await bring(page, "game");
  await page.locator("#box").fill("red blue green yellow - 1 white");
  await expect(advice).toContainText("RBGYOP are assumed");
  await advice.locator("button:not(.untrue)").first().click();
  await expect(page.locator(".cards .clue")).toHaveCount(2);
  await expect(page.getByText("RBGYOP are assumed")).toBeVisible();
  await expect(page.getByText("Proven best")).toBeHidden();
});
