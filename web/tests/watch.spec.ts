import type { Page } from "@playwright/test";
import { drawScreen, feedStream, showInStream } from "./pictures";
import { bring, button, expect, expectAccessible, picklock, test } from "./support";

const BOARDS = [3, 4].map((tier) => picklock(`breach new --tier ${tier} --seed 4`));

const codesOf = (board) => {
  const { path } = picklock("breach solve", JSON.stringify(board));
  return path.map(([row, column]) => board.grid[row][column]).join(" ");
};
const shown = (page: Page) => page.locator(".glance strong");

for (const name of ["Watch my game", "Use the camera"])
  test(`${name}: two boards come and go`, async ({ page }) => {
    await feedStream(page);
    await page.goto("solve/");
    await page.locator("#box").fill("682: one bull");
    const sent: string[] = [];
    page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
    await bring(page, "board", name);
    for (const board of BOARDS) {
      await expect(page.getByText("Waiting for a board")).toBeVisible();
      await showInStream(page, await drawScreen(page, { board }));
      await expect(shown(page)).toHaveText(codesOf(board));
      await expect(page.locator(".glance .marker")).toHaveCount(board.par);
      await expectAccessible(page);
      await showInStream(page, await drawScreen(page, {}));
    }
    await expect(page.getByText("Waiting for a board")).toBeVisible();
    await expect(page.getByRole("grid")).toBeHidden();
    await button(page, "Stop watching").click();
    expect(await page.evaluate("stream.active")).toBe(false);
    // What was in the box is the only work that is kept.
    await expect(page.locator("#shelf button")).toHaveCount(1);
    expect(sent).toEqual([]);
  });

test("the path moves to a window of its own and back, and follows the page", async ({ page }) => {
  await feedStream(page);
  await page.goto("solve/");
  await bring(page, "board", "Watch my game");
  await showInStream(page, await drawScreen(page, { board: BOARDS[0] }));
  await expect(shown(page)).toHaveText(codesOf(BOARDS[0]));
  await button(page, "Keep on top").click();
  await expect(shown(page)).toHaveCount(0);
  for (const daemon of [1, 2]) await page.getByLabel(`I want daemon ${daemon}`).uncheck();
  const onTop = () => page.evaluate("documentPictureInPicture.window.document.body.textContent");
  await expect.poll(onTop).toContain("1 of 3 daemons");
  await page.evaluate("documentPictureInPicture.window.close()");
  await expect(shown(page)).toBeVisible();
});

test("a refused permission gets a clear message", async ({ page }) => {
  await page.addInitScript(() => {
    const refuse = () => Promise.reject(new DOMException("no", "NotAllowedError"));
    Object.assign(navigator.mediaDevices, { getDisplayMedia: refuse, getUserMedia: refuse });
  });
  await page.goto("solve/");
  await bring(page, "board", "Watch my game");
  await expect(page.getByRole("alert")).toContainText("Nothing was shared.");
  await bring(page, "board", "Use the camera");
  await expect(page.getByRole("alert")).toContainText("The camera was not allowed.");
});

test("the goal holds for the next board, and one that has begun gets no path", async ({ page }) => {
  const show = async (drawing) => showInStream(page, await drawScreen(page, drawing));
  const theLast = page.getByRole("radio", { name: "The last" });
  await feedStream(page);
  await page.goto("solve/");
  await bring(page, "board", "Watch my game");
  await show({ board: BOARDS[0] });
  await theLast.check();
  await show({ board: BOARDS[1], picks: BOARDS[1].path.slice(0, 2) });
  await expect(page.getByText("This board had begun")).toBeVisible();
  await expect(page.getByRole("grid")).toBeHidden();
  await show({});
  await expect(page.getByText("Waiting for a board")).toBeVisible();
  await show({ board: BOARDS[1] });
  await expect(shown(page)).toBeVisible();
  await expect(theLast).toBeChecked();
});

test("the camera keeps the screen on after a tab switch, and says when it ends", async ({
  page,
}) => {
  await feedStream(page);
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ({ number: ++window.locks, release() {} });
  });
  const comeBack = () =>
    page.evaluate("document.dispatchEvent(new Event('visibilitychange')), locks");
  await page.goto("solve/");
  await bring(page, "board", "Use the camera");
  await expect(page.getByText("Waiting for a board")).toBeVisible();
  expect(await comeBack()).toBe(2);
  await page.evaluate("stream.getTracks()[0].dispatchEvent(new Event('ended'))");
  await expect(page.getByRole("alert")).toContainText("Watching has ended");
  expect(await comeBack()).toBe(2);
});
