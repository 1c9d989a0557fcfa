import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { expect, picklock, test } from "./support";

/** A school's page on another origin, which frames its `src` in a sandbox under any `above`, and lists what it is told. */
const school = test.extend<{ visit: (src: string, above?: string) => Promise<unknown> }>({
  visit: async ({ page }, use) => {
    let html = "";
    const server = createServer((_, response) =>
      response.setHeader("Content-Type", "text/html").end(html),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use((src, above = "") => {
      html = `<link rel="icon" href="data:,">${above}<iframe src="${src}" width="340" height="520" sandbox="allow-scripts allow-same-origin"></iframe><output></output>
        <script>onmessage = ({ data }) => document.querySelector("output").append(JSON.stringify(data))</script>`;
      return page.goto(`http://127.0.0.1:${server.address().port}/`);
    });
    server.close().closeAllConnections();
  },
});

school(
  "a framed lock has no way out, and tells its parent when it is solved",
  async ({ page, site, visit }) => {
    const { id, answer } = picklock("lock new --seed 5");
    await visit(`${site}lock/embed.html#${id}&title=Shed`);
    const frame = page.frameLocator("iframe");
    await expect(frame.getByRole("button", { name: "Hint" })).toBeEnabled();
    await frame.getByRole("spinbutton").first().focus();
    await expect(page.locator("output")).toBeEmpty();
    await page.keyboard.type(answer);
    await page.keyboard.press("Enter");
    const told = JSON.stringify({ picklock: "solved", game: "lock", id, code: answer });
    await expect(page.locator("output")).toHaveText(told);
    await expect(frame.getByRole("link")).toHaveCount(0);
    await expect(frame.getByRole("button", { name: /All locks|Next lock|Share/ })).toHaveCount(0);
    await page.reload();
    await expect(page.locator("output")).toHaveText(told);
  },
);

school("so does a framed board", async ({ page, site, visit }) => {
  const { id, path } = picklock("breach new --tier 1 --seed 5");
  await visit(`${site}breach/embed.html#${id}`);
  const frame = page.frameLocator("iframe");
  for (const [row, column] of path)
    await frame.getByRole("row").nth(row).getByRole("gridcell").nth(column).click();
  await expect(page.locator("output")).toHaveText(
    JSON.stringify({ picklock: "solved", game: "breach", id }),
  );
  await expect(frame.getByRole("button", { name: /More boards|Other modes|Share/ })).toHaveCount(0);
});

const LOCK = picklock("lock new --seed 5");
const BOARD = picklock("breach new --tier 1 --seed 5");

school("an embed tells of each wrong try, and shows no points", async ({ page, site, visit }) => {
  await visit(`${site}lock/embed.html?theme=dark#${LOCK.id}`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "Hint" })).toBeEnabled();
  await expect(frame.locator("html")).toHaveClass(/dark/);
  const wrong = "9".repeat(LOCK.answer.length);
  const told = JSON.stringify({ picklock: "wrong", game: "lock", id: LOCK.id, tried: wrong });
  const expectNoPoints = () =>
    expect(frame.locator("body")).not.toContainText(/pts|point|−\d/, { useInnerText: true });
  for (const [at, code] of [wrong, wrong, LOCK.answer].entries()) {
    await frame.getByRole("spinbutton").first().focus();
    await page.keyboard.type(code);
    await page.keyboard.press("Enter");
    if (code === wrong) await expect(page.locator("output")).toHaveText(told.repeat(at + 1));
    else await expect(frame.getByText("Opened!")).toBeVisible();
    await expectNoPoints();
  }
  await expect(frame.getByRole("button", { name: /^Settings/ })).toHaveCount(0);
});

school("a sandboxed embed gives hints", async ({ page, site, visit }) => {
  await visit(`${site}lock/embed.html#${LOCK.id}`);
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Hint" }).click();
  await expect(frame.locator("#panel")).not.toBeEmpty();
  await expect(frame.locator("#panel")).not.toContainText(/pts|star|−\d/);
});

for (const [game, { id }, puzzle] of [
  ["lock", LOCK, "#stage"],
  ["breach", BOARD, "#game"],
])
  school(`a damaged id in the ${game} embed plays nothing else`, async ({ page, site, visit }) => {
    const [whole, damaged] = [id, id.slice(0, -4)].map((it) => `${site}${game}/embed.html#${it}`);
    const frame = page.frameLocator("iframe");
    const pointAt = (src) =>
      page.locator("iframe").evaluate((it, src) => it.setAttribute("src", src), src);
    const expectRefusal = async () => {
      await expect(frame.getByRole("alert")).toContainText("cut off or mistyped");
      await expect(frame.locator(puzzle)).toHaveCount(0);
    };
    await visit(damaged);
    await expectRefusal();
    await pointAt(whole);
    await expect(frame.locator(puzzle)).toBeVisible();
    await expect(frame.locator("#settings")).toBeEnabled();
    await pointAt(damaged);
    await expectRefusal();
    await expect(page.locator("output")).toBeEmpty();
  });

school("an id of the other game opens in that game's embed", async ({ page, site, visit }) => {
  await visit(`${site}lock/embed.html#${BOARD.id}`);
  await expect(page.frameLocator("iframe").getByRole("grid")).toBeVisible();
  await expect(page.frameLocator("iframe").getByRole("link")).toHaveCount(0);
});

school("an embed leaves its host's caret and scrolling alone", async ({ page, site, visit }) => {
  for (const address of [
    `breach/embed.html#${BOARD.id}`,
    "breach/embed.html#daily",
    "lock/embed.html#live",
  ]) {
    await visit(
      site + address,
      `<input><script>document.querySelector("input").focus()</script><div style="height:2000px"></div>`,
    );
    await expect(page.frameLocator("iframe").locator("#settings")).toBeEnabled();
    await page.keyboard.type("hello");
    await expect(page.locator("input"), address).toHaveValue("hello");
    expect(await page.evaluate(() => scrollY), address).toBe(0);
  }
});

test("a page that is opened from a file may frame a lock", async ({ page, site }) => {
  const file = test.info().outputPath("lesson.html");
  writeFileSync(file, `<iframe src="${site}lock/embed.html#${LOCK.id}" height="520"></iframe>`);
  await page.goto(pathToFileURL(file).href);
  await expect(page.frameLocator("iframe").getByRole("button", { name: "Hint" })).toBeEnabled();
});

test("no other page may be framed", async ({ request }) => {
  const policy = async (address) =>
    (await request.get(address)).headers()["content-security-policy"];
  for (const address of ["./", "lock/", "breach/?embed.html", "progress/"])
    expect(await policy(address)).toBe("frame-ancestors 'none'");
});
