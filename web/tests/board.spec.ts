import type { Page } from "@playwright/test";
import { drawScreen, sendFile } from "./pictures";
import { bring, button, cell, expect, expectAccessible, picklock, sendKey, test } from "./support";

const BOARD = picklock("breach new --tier 3 --seed 4");
const lines = (runs: string[][]) => runs.map((codes) => codes.join(" ")).join("\n");
const TYPED = `${lines(BOARD.grid)}\n\n${lines(BOARD.daemons)}`;

const box = (page: Page) => page.locator("#box");
const headline = (page: Page) => page.locator(".terminal h2");
const radio = (page: Page, name: string) => page.getByRole("radio", { name, exact: true });
const key = (page: Page, name: string) =>
  page.getByRole("group", { name: "Keypad" }).getByRole("button", { name }).click();

/** The page shows the path that the command line finds. */
async function expectSolved(page: Page, board: object) {
  const { id, path, board: read } = picklock("breach solve", JSON.stringify(board));
  const link = page.getByRole("link", { name: "Play this board" });
  await expect(link).toHaveAttribute("href", `../breach/#${id}`);
  const codes = path.map(([row, column]) => read.grid[row][column]);
  await expect(page.locator(".picks strong")).toHaveText(codes);
  for (const [pick, place] of path.entries())
    await expect(cell(page, place)).toContainText(`pick ${pick + 1}`);
}

test.beforeEach(async ({ page }) => {
  await page.goto("solve/");
  await expect(button(page, "Settings")).toBeEnabled();
});

test("a typed board asks for its buffer, is solved, and can be played", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await box(page).fill(TYPED.toLowerCase());
  await expect(headline(page)).toHaveText("Choose the buffer size");
  await radio(page, `${BOARD.buffer}`).check();
  await expectSolved(page, BOARD);
  await expectAccessible(page);
  expect(fetched.filter((url) => url.includes("assets/screen"))).toEqual([]);
  await page.getByRole("link", { name: "Play this board" }).click();
  await expect(page).toHaveURL(/breach\/#B/);
  await expect(cell(page, [0, 0])).toContainText(BOARD.grid[0][0]);
});

test("the goal and the wanted daemons change the path", async ({ page }) => {
  await box(page).fill("1C 55\nBD E9\n\n1C BD\nBD\n55 E9\nBuffer: 2");
  await expect(page.locator(".picks strong")).toHaveText(["1C", "BD"]);
  await radio(page, "The last").check();
  await expect(page.locator(".picks strong")).toHaveText(["55", "E9"]);
  await page.getByLabel("I want daemon 3").uncheck();
  await expect(page.locator(".picks strong")).toHaveText(["1C", "BD"]);
  await expect(page.getByLabel("I want daemon 3")).toBeFocused();
  await page.reload();
  await expect(page.locator(".picks strong")).toHaveText(["1C", "BD"]);
  await expect(page.getByLabel("I want daemon 3")).not.toBeChecked();
  await expect(radio(page, "The last")).toBeChecked();
});

test("a French top row taps in 1C, 55 and 7A", async ({ page }) => {
  await bring(page, "board", "Tap the codes in");
  for (const [digit, key] of Object.entries({ 1: "&", 5: "(", 7: "è" }))
    await sendKey(page, { key, code: `Digit${digit}` });
  await expect(page.getByRole("row").first()).toHaveText("1C557A");
});

test("a picture of a board that has begun says so, and gets no path", async ({ page }) => {
  const picture = await drawScreen(page, { board: BOARD, picks: BOARD.path.slice(0, 2) });
  await sendFile(page, "paste", "image/png", picture);
  await expect(page.getByText("This board has begun")).toBeVisible();
  await expect(page.getByRole("grid")).toBeHidden();
});

test("an error names its line, and a slip is mended by a tap", async ({ page }) => {
  await box(page).fill("1C 55 BD\nBD E9\n55 1C E9\n\n1C BD\nBuffer: 4");
  await expect(page.getByRole("alert")).toContainText("Line 2: row 2 has 2 codes");
  await expect(page.getByRole("grid")).toBeHidden();
  await box(page).fill("1C 55 BD\n8D E9 1C\n55 1C E9\n\n1C BD\nBuffer: 4");
  await expect(cell(page, [1, 0]).getByLabel("doubtful")).toBeVisible();
  await button(page, "Make it BD").click();
  await expect(headline(page)).toHaveText("1 of 1 daemon in 2 picks");
  await expect(box(page)).toHaveValue(/BD E9 1C/);
});

test("the keypad advances by itself and remembers the buffer", async ({ page }) => {
  const board = picklock("breach new --tier 1 --seed 1");
  await bring(page, "board", "Tap the codes in");
  await radio(page, `${board.buffer}`).check();
  await radio(page, "4×4").check();
  await key(page, "FF");
  await key(page, "Erase");
  for (const code of board.grid.flat()) await key(page, code);
  await expectAccessible(page);
  for (const code of board.daemons[0]) await key(page, code);
  await key(page, "Next daemon");
  for (const code of board.daemons[1]) await page.keyboard.press(code[0].toLowerCase());
  await key(page, "Done");
  await expectSolved(page, board);
  await page.reload();
  await bring(page, "board", "Tap the codes in");
  await expect(radio(page, `${board.buffer}`)).toBeChecked();
});

test("a dropped text file is read in UTF-16", async ({ page }) => {
  const text = `\ufeff${TYPED}\nBuffer ${BOARD.buffer}`;
  await sendFile(page, "drop", "text/plain", Buffer.from(text, "utf16le").toString("base64"));
  await expectSolved(page, BOARD);
});

test("a pasted picture gets its path, once its doubtful cell is tapped", async ({ page }) => {
  const picture = await drawScreen(page, { board: BOARD, covered: [2, 3] });
  await sendFile(page, "paste", "image/png", picture);
  await expect(page.getByLabel("doubtful")).toHaveCount(1);
  await expectAccessible(page);
  await page.locator(".shot").scrollIntoViewIfNeeded();
  const ring = await page.locator(".shot .doubt").boundingBox();
  await page.mouse.click(ring.x + ring.width / 2, ring.y + ring.height / 2);
  await expect(cell(page, [2, 3])).toHaveAttribute("aria-current", "true");
  await key(page, BOARD.grid[2][3]);
  await expectSolved(page, BOARD);
  await expect(page.getByLabel("doubtful")).toHaveCount(0);
  await expect(page.locator(".shot .marker")).toHaveCount(BOARD.par);
  await box(page).fill("1C 55\n\n1C\nBuffer: 2");
  await expect(page.locator(".shot")).toBeHidden();
});

test("a picture with no board stays in view, and four corners find one", async ({ page }) => {
  const transform = [0.6, 0.4, -0.6, 0.4, 700, -100];
  const buffer = Buffer.from(await drawScreen(page, { board: BOARD, transform }), "base64");
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "tv.png", mimeType: "image/png", buffer });
  await expect(page.getByText("If it is a Breach board, tap its corners.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Tap the grid's corners").click();
  const scale = (await page.locator(".shot").boundingBox()).width / 1920;
  for (const [x, y] of [
    [270, 350],
    [650, 350],
    [650, 730],
    [270, 730],
  ]) {
    const position = { x: (0.6 * (x - y) + 700) * scale, y: (0.4 * (x + y) - 100) * scale };
    await page.locator(".shot").click({ position });
  }
  await expectSolved(page, BOARD);
});

test("a grid that is half tapped in outlasts a reload, another start and an example", async ({
  page,
}) => {
  await bring(page, "board", "Tap the codes in");
  await radio(page, "6×6").check();
  await page.keyboard.type("1b5");
  await page.reload();
  await bring(page, "board", "Tap the codes in");
  await bring(page, "riddle", "the classic");
  await button(page, "my 6×6 board").click();
  await expect(headline(page)).toHaveText("Enter row 1, column 4");
  await expect(cell(page, [0, 1])).toHaveText("BD");
});

test("a 6×6 board that is tapped into 5×5 is put right by choosing its size", async ({ page }) => {
  const board = picklock("breach new --size 6 --seed 1");
  const letters = (codes: string[]) => codes.map((code) => code[0]).join("");
  await bring(page, "board", "Tap the codes in");
  await radio(page, `${board.buffer}`).check();
  await page.keyboard.type(letters(board.grid.flat()));
  await expect(headline(page)).toHaveText("Check the board");
  await expect(page.getByRole("alert")).toContainText("If the grid has another size");
  await radio(page, "6×6").check();
  for (const daemon of board.daemons) {
    await page.keyboard.type(letters(daemon));
    await key(page, "Next daemon");
  }
  await expectSolved(page, board);
});

test("no answer stays on show after a file that cannot be read", async ({ page }) => {
  await box(page).fill(`${TYPED}\nBuffer ${BOARD.buffer}`);
  await expectSolved(page, BOARD);
  await sendFile(page, "drop", "application/pdf", Buffer.from("%PDF\0").toString("base64"));
  await expect(page.getByRole("alert")).toContainText("no picture and no UTF-8 text");
  await expect(page.getByRole("grid")).toBeHidden();
  await button(page, /^my text/).click();
  await expectSolved(page, BOARD);
});

test("clues that were tapped in stay when the riddle's picture is chosen", async ({ page }) => {
  await bring(page, "riddle", "Tap the clues in");
  await page.keyboard.type("682");
  await button(page, "1 in place").click();
  await expect(button(page, /^Clue 1:/)).toBeVisible();
  const transform = [0.6, 0.4, -0.6, 0.4, 700, -100];
  await sendFile(page, "drop", "image/png", await drawScreen(page, { board: BOARD, transform }));
  await expect(page.getByText("No board was found.")).toBeVisible();
  await expect(button(page, /^Clue 1:/)).toBeVisible();
});
