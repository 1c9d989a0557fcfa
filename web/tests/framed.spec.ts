import { once } from "node:events";
import { createServer } from "node:http";
import { expect, picklock, test } from "./support";

/** A school's page on another origin, which frames its `src` and lists what it is told. */
const school = test.extend<{ visit: (src: string) => Promise<unknown> }>({
  visit: async ({ page }, use) => {
    let html = "";
    const server = createServer((_, response) =>
      response.setHeader("Content-Type", "text/html").end(html),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use((src) => {
      html = `<link rel="icon" href="data:,"><iframe src="${src}" width="340" height="520"></iframe><output></output>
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

test("no other page may be framed", async ({ request }) => {
  const policy = async (address) =>
    (await request.get(address)).headers()["content-security-policy"];
  for (const address of ["./", "lock/", "breach/?embed.html", "progress/"])
    expect(await policy(address)).toBe("frame-ancestors 'none'");
});
