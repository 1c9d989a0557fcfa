import { test as hosted } from "./host";
import {
  boardOnShow,
  button,
  cell,
  crack,
  expect,
  expectAccessible,
  expectInView,
  figure,
  GOLDEN,
  openLock,
  pickAll,
  picklock,
  returnHome,
  test,
} from "./support";

/** From Monday 21 December 2026. */
const DAYS = GOLDEN.filter((entry) => entry.day);
const PUBLIC = "https://games.example/pick/";

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

/** The link that Share copies, made to lead to this copy of the site. */
async function sharedLink(page, name = "Share") {
  await button(page, name).click();
  await expect(page.getByRole("alert")).toContainText("Copied");
  const lines = (await clipboard(page)).split("\n");
  expect(lines.at(-1)).toContain(PUBLIC);
  return { text: lines.slice(0, -1).join("\n"), link: lines.at(-1).replace(PUBLIC, "") };
}

test.describe("in Auckland", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("either daily keeps the streak, by the local date and across midnight", async ({ page }) => {
    await page.clock.setFixedTime("2026-12-21T23:58+13:00");
    await returnHome(page);
    await page.getByRole("link", { name: "Daily lock" }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Mon 21 Dec");
    await page.clock.setFixedTime("2026-12-22T08:00+13:00");
    await page.reload();
    await crack(page, DAYS[0].lock);
    await expect(page.locator("#say")).toContainText("Score 120");
    await expect(page.locator(".daily")).toContainText(/1-day streak.*Today’s lock is waiting/);
    await expectInView(page, "#tools button:visible");

    await page.goto("breach/#daily");
    await expect(page.getByRole("grid")).toBeHidden();
    await button(page, "Reveal").click();
    const board = await boardOnShow(page);
    expect(board.id).toBe(DAYS[1].board);
    await pickAll(page, board.path);
    await expect(page.getByText("Daily streak: 2.")).toBeVisible();

    await page.goto("progress/");
    await expect(figure(page, "streak")).toHaveText("2");
    await page.getByText("Past dailies").click();
    await expect(page.getByRole("gridcell", { name: /21 Dec. Lock solved/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("gridcell", { name: /20 Dec/ }).click();
    await page.getByRole("link", { name: /^Lock/ }).click();
    await expect(page.getByRole("heading", { level: 1 })).toContainText("Sun 20 Dec");
    await page.goto("lock/#daily=2027-01-01");
    await expect(page.getByRole("alert")).toContainText("not out yet");
  });

  test("a daily board's clock starts on reveal, and its first attempt is the result", async ({
    page,
  }) => {
    await page.clock.install({ time: "2026-12-21T12:00+13:00" });
    await page.goto("breach/");
    await pickAll(page, (await boardOnShow(page)).path);
    await expect(button(page, "Retry")).toBeVisible();
    await page.goto("breach/#daily");
    await page.clock.fastForward(90_000);
    await expect(page.locator("#time")).toHaveText("45.0");
    await button(page, "Reveal").click();
    await page.clock.fastForward(46_000);
    await expect(page.getByRole("heading", { name: "Failed: out of time" })).toBeVisible();
    await page.goto("./");
    await page.getByRole("link", { name: "Daily board" }).click();
    await expect(page.getByRole("heading", { name: "Failed: out of time" })).toBeVisible();
    await expect(button(page, "Share")).toBeVisible();
    await button(page, "Retry").click();
    await pickAll(page, (await boardOnShow(page)).path);
    await expect(page.getByText("Unscored.")).toBeVisible();
    await page.goto("progress/");
    await page.getByText("Past dailies").click();
    await expect(page.getByRole("link", { name: /Board missed/ })).toBeVisible();
  });
});

hosted.describe("with a public address", () => {
  hosted.use({ permissions: ["clipboard-read", "clipboard-write"] });
  hosted.beforeEach(({ host }) => host.publish("--public-url", PUBLIC));

  hosted("a friend who finishes a shared lock sees both results", async ({ page, otherDevice }) => {
    const { id, answer } = picklock("lock new --seed 5");
    await openLock(page, id);
    await page.keyboard.type(answer === "111" ? "222" : "111");
    await page.keyboard.press("Enter");
    await crack(page, id);
    const { text, link } = await sharedLink(page);
    expect(text).toMatch(/^Picklock · \w+ lock\n★★☆ Opened · \d+ points · 1 wrong try · no hints$/);

    const permissions = ["clipboard-read", "clipboard-write"];
    const friend = await otherDevice({ permissions });
    await friend.goto(link.slice(0, -2));
    await expect(friend.getByRole("alert")).toContainText("cut off or altered");
    await friend.goto(link);
    await expect(friend.locator("#say")).toContainText("A friend has played");
    await crack(friend, id);
    await expect(friend.getByRole("dialog", { name: "You win this one" })).toBeVisible();
    await expect(friend.getByRole("row", { name: /Wrong tries/ }).getByRole("cell")).toHaveText([
      "0",
      "1",
    ]);
    await expectAccessible(friend);
    const back = await sharedLink(friend, "Send yours back");
    await page.goto("./");
    await page.goto(back.link);
    await expect(page.getByRole("dialog")).toContainText("Wrong tries");
  });

  hosted("a shared board keeps its host's terms", async ({ page, otherDevice }) => {
    const { id, path } = picklock("breach new --tier 2 --seed 5");
    await page.goto(`breach/#${id}&title=%3Cb%3EVault&time=200&hints=off&name=Lights+%26+doors`);
    await pickAll(page, path);
    const { link } = await sharedLink(page);

    const friend = await otherDevice();
    await friend.goto(link);
    await expect(friend.getByRole("heading", { level: 1 })).toContainText("<b>Vault");
    await expect(friend.locator("#time")).toHaveText("200.0");
    await expect(friend.getByText("Lights & doors")).toBeVisible();
    await expect(button(friend, "Hint")).toBeHidden();
    await cell(friend, path[0]).click();
    await button(friend, "Pause").click();
    await button(friend, "Give up").click();
    await expect(friend.getByRole("row", { name: /Result/ }).getByRole("cell")).toHaveText([
      "Failed",
      "Breached",
    ]);
    await expect(friend.getByText("a best path")).toHaveCount(0);
  });

  hosted(
    "a score card joins a friend's table, with its name as text",
    async ({ page, otherDevice }) => {
      const name = "<img src=x> Zoë";
      await page.goto("progress/");
      await expect(figure(page, "score")).toHaveText("0");
      await page.getByLabel("Your name").fill(name);
      const { link } = await sharedLink(page, "Share your card");

      const friend = await otherDevice();
      await friend.goto(link.slice(0, -3));
      await expect(friend.getByRole("alert")).toContainText("cut off or altered");
      for (const path of [link, "./", link]) await friend.goto(path);
      await expect(friend.locator("bdi")).toHaveText(["You", name]);
      await button(friend, `Remove ${name}`).click();
      await expect(friend.locator("bdi")).toHaveText(["You"]);
      await button(friend, "Undo").click();
      await expect(friend.locator("bdi")).toHaveText(["You", name]);
    },
  );
});

test("on this device alone, Share gives the puzzle's text and id until an address is set", async ({
  page,
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", {}));
  const { id, answer } = picklock("lock new --seed 6");
  await openLock(page, `${id}&title=Room+4&hints=off`);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Room 4");
  await expect(button(page, "Hint")).toBeHidden();
  await crack(page, id);
  await button(page, "Share").click();
  await expect(page.getByText("running on this device alone")).toBeVisible();
  const [, puzzle, pointer] = (await page.getByLabel("Send this").inputValue()).split("\n\n");
  expect(pointer).toContain(id);
  expect(picklock("lock solve", puzzle).solutions).toEqual([answer]);
  await page.getByLabel("Address of a public").fill("games.example/pick");
  await button(page, "Use it").click();
  await expect(page.getByLabel("Copy this")).toHaveValue(
    new RegExp(`${PUBLIC}lock/#${id}&title=Room`),
  );
});

test("a computer with a share sheet copies, and offers the sheet too", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(
    `localStorage["picklock.address"] = "${PUBLIC}"; navigator.share = async (data) => { window.shared = data }`,
  );
  await page.goto("breach/");
  await pickAll(page, (await boardOnShow(page)).path);
  const { link } = await sharedLink(page);
  await button(page, "Send it…").click();
  await expect.poll(() => page.evaluate("window.shared?.text")).toContain(PUBLIC + link);
});

test("on a phone the share sheet comes first", async ({ otherDevice }) => {
  const page = await otherDevice({ hasTouch: true, isMobile: true });
  await page.addInitScript(
    `localStorage["picklock.address"] = "${PUBLIC}"; navigator.share = async (data) => { window.shared = data }`,
  );
  await page.goto("breach/");
  await pickAll(page, (await boardOnShow(page)).path);
  await button(page, "Share").click();
  await expect.poll(() => page.evaluate("window.shared?.text")).toContain(`${PUBLIC}breach/#B`);
});
