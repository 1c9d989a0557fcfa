import { sendFile } from "./pictures";
import { bring, button, expect, LEVELS, picklock, test } from "./support";

test("typed text outlasts a tap on another start, and a reload", async ({ page }) => {
  const box = page.locator("#box");
  await page.goto("solve/");
  await expect(button(page, "Settings")).toBeEnabled();
  await box.fill("682: three bulls");
  await bring(page, "board", "Tap the codes in");
  await expect(box).not.toHaveValue("682: three bulls");
  await button(page, /^my text/).click();
  await page.reload();
  await expect(box).toHaveValue("682: three bulls");
  await expect(page.getByRole("heading", { name: "One code fits" })).toBeVisible();
});

test("a pasted link or id is solved as its puzzle", async ({ page }) => {
  const { id, grid } = picklock("breach new --seed 3");
  await page.goto("solve/");
  await page.locator("#box").fill(`https://games.example/lock/#${LEVELS[9].id}&title=Shed`);
  await expect(page.getByRole("heading", { name: "One code fits" })).toBeVisible();
  await page.locator("#box").fill(id);
  await expect(page.locator("#box")).toHaveValue(new RegExp(grid[0].join(" ")));
});

test("a very long paste is answered, and shows little of its talk", async ({ page }) => {
  await page.goto("solve/");
  await expect(button(page, "Settings")).toBeEnabled();
  const text = `682: three bulls\n${"Have a good day, all of you who are reading\n".repeat(22_000)}`;
  await sendFile(page, "drop", "text/plain", Buffer.from(text).toString("base64"));
  const shortened = /^No clue Have a good day.{200,300}…$/s;
  await expect(page.locator(".cards .ignored")).toHaveText(shortened, { timeout: 60_000 });
});

test("the page asks what the player has, and shows only the ways to bring that", async ({
  page,
}) => {
  await page.goto("solve/");
  const ways = page.locator("#starters button");
  await expect(page.locator("#kinds b")).toHaveText(["A riddle", "Mastermind", "Cyberpunk"]);
  await expect(ways).toHaveCount(0);
  await bring(page, "riddle");
  await expect(ways).toHaveText(["Tap the clues in"]);
  await bring(page, "board");
  await expect(ways.first()).toHaveText("Choose a screenshot");
});

test("a paste anywhere is read, and the answer or what blocks it is in view", async ({ page }) => {
  const paste = (text: string) =>
    page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
  const { grid, daemons, buffer } = picklock("breach new --tier 5 --seed 3");
  await page.goto("solve/");
  await expect(button(page, "Settings")).toBeEnabled();
  await paste([...grid, [], ...daemons].map((codes) => codes.join(" ")).join("\n"));
  await expect(page.getByText("Choose the buffer size")).toBeInViewport({ ratio: 0.9 });
  await page.getByRole("radio", { name: `${buffer}`, exact: true }).check();
  await expect(page.locator(".picks li").first()).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#board")).toHaveAttribute("aria-pressed", "true");

  await paste("682: one bull\n614: one cow\n206: two cows");
  await expect(button(page, "Reveal the code")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#riddle")).toHaveAttribute("aria-pressed", "true");
});

test("accents and full-width figures are read as on the command line", async ({ page }) => {
  await page.goto("solve/");
  await page
    .locator("#box")
    .fill("６８２: un número correcto y bien colocado\n７３８: ningún número es correcto");
  await expect(
    button(page, /^Clue 1: 6, 8, 2: exactly one digit is right, and it is in/),
  ).toBeVisible();
  await expect(button(page, /^Clue 2: 7, 3, 8/)).toBeVisible();
});
