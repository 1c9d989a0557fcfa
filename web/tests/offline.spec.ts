import { createHash } from "node:crypto";
import { test } from "./host";
import {
  asset,
  boardOnShow,
  bring,
  button,
  crack,
  expect,
  figure,
  LEVELS,
  openLock,
  pickAll,
  picklock,
} from "./support";

test.use({ serviceWorkers: "allow" });

const NEXT = "9.9.9+next";

const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => !!navigator.serviceWorker.controller), { timeout: 60_000 })
    .toBe(true);
const comeIntoView = (page) =>
  page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");

/** Turns the hosted site into a later build, whose lock dialogs differ. Gives their new name. */
function buildNext(host, release: string) {
  const before = asset("dialogs");
  const rename = (name: string, content: string) => {
    const hash = createHash("sha256").update(content).digest("hex").slice(0, 10);
    const renamed = name.replace(/-\w{10}\./, `-${hash}.`);
    host.files.delete(name);
    host.files.set(renamed, Buffer.from(content));
    return [name, renamed].map((path) => path.replace("assets/", ""));
  };
  const [was, dialogs] = rename(
    before,
    `${host.files.get(before)}`.replace("map-title", "map-finds"),
  );
  const [oldLock, lock] = rename(
    asset("lock"),
    `${host.files.get(asset("lock"))}`.replace(was, dialogs),
  );
  const page = `${host.files.get("lock/index.html")}`;
  const policy = (html: string) =>
    createHash("sha256")
      .update(html.match(/<script>(.*)<\/script>/s)[1])
      .digest("base64");
  host.replace(policy(page), policy(page.replace(oldLock, lock)));
  for (const [from, to] of [
    [was, dialogs],
    [oldLock, lock],
    [release, NEXT],
  ])
    host.replace(from, to);
  return `assets/${dialogs}`;
}

test("after one visit under a sub-path, everything works with the host gone", async ({
  page,
  host,
  context,
}) => {
  await page.goto("./");
  await expect(page.getByText("Works offline.")).toBeVisible();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  await browser.send("Network.clearBrowserCache");
  host.isDown = true;

  await page.goto("lock");
  await button(page, "Hint").click();
  await button(page, "Ask me a question").click();
  await expect(button(page, /^Show me/)).toBeVisible();
  await button(page, "All locks").click();
  await expect(page.getByRole("heading", { name: /The Night Train/ })).toBeVisible();
  await page.getByRole("link", { name: "Daily" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Daily");
  await page.goto("breach/index.html");
  await pickAll(page, (await boardOnShow(page)).path);
  await button(page, "Next: tier 2").click();
  await page.goto("solve/");
  await bring(page, "riddle", "the classic");
  await expect(page.getByRole("heading", { name: "One code fits" })).toBeVisible();
  await page.goto("make/");
  await expect(page.locator("#preview")).toContainText("Crack the code");
  await page.goto("progress/");
  await expect(figure(page, "tier")).toHaveText("2");
});

test.describe("in Dutch", () => {
  test.use({ locale: "nl" });

  test("that language is stored too, and no other", async ({ page, host }) => {
    await page.goto("./");
    const stored = () =>
      page.evaluate(async () => {
        const own = await Promise.all(
          (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
        );
        return own
          .flat()
          .flatMap(({ url }) => url.match(/words-(\w+)/)?.[1] ?? [])
          .sort();
      });
    await expect.poll(stored).toEqual(["en", "nl"]);
    host.isDown = true;
    await page.goto("progress/");
    await expect(page.locator("html.worded")).toHaveAttribute("lang", "nl");
  });
});

test("a new release is offered, interrupts nothing, and never mixes with the old", async ({
  page,
  host,
  context,
}) => {
  await openLock(page);
  await installed(page);
  const old = await releaseOf(page);
  await page.locator(".clue .tile").first().click();
  buildNext(host, old);
  await comeIntoView(page);
  await expect(button(page, "Settings")).toHaveAccessibleDescription(/new version/);
  await expect(page.getByRole("alert")).toHaveCount(0);

  const other = await context.newPage();
  await other.goto("./");
  expect(await releaseOf(other)).toBe(old);
  await button(other.getByRole("alert"), "Update").click();
  await expect(other.getByText(`Version ${NEXT}`)).toBeVisible();

  await button(page, "All locks").click();
  await expect(page.getByRole("dialog", { name: "All locks" })).toBeVisible();
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await button(page, "All locks").click();
  await expect(page.getByRole("dialog", { name: "Finds" })).toBeVisible();
  await expect(page.locator("#undo")).not.toHaveAttribute("aria-disabled");
});

/** Nothing but a version that no release has yet, sealed as the format with this tag. */
function fromNewerRelease(tag: string) {
  let sum = 0xffff;
  for (const byte of [tag.charCodeAt(0), 99]) {
    sum ^= byte;
    for (let bit = 0; bit < 8; bit++) sum = (sum >> 1) ^ (sum & 1 ? 0x8408 : 0);
  }
  return Buffer.from([99, ~sum, ~sum >> 8]).toString("base64url");
}

test("every page keeps a link from a newer release, and offers the update", async ({ page }) => {
  const [lock, board] = ["L", "B"].map((tag) => tag + fromNewerRelease(tag));
  const expectOffer = async () => {
    await expect(page.getByRole("alert").filter({ hasText: "newer Picklock" })).toBeVisible();
    await expect(button(page, "Update")).toBeVisible();
  };
  for (const address of [
    `lock/#${lock}`,
    `lock/embed.html#${lock}`,
    `breach/#${board}`,
    `breach/embed.html#${board}`,
    `progress/#card=${fromNewerRelease("C")}`,
    `hunt/#chain=${fromNewerRelease("N")}`,
  ]) {
    await page.goto(address);
    await expectOffer();
    expect(page.url()).toContain(address);
  }
  for (const [address, box] of [
    ["./", "#id"],
    ["breach/#heist", "#deal-code"],
    ["solve/", "#box"],
  ]) {
    await page.goto(address);
    if (box === "#id") await page.getByText("Open an id or a link").click();
    await page.locator(box).fill(`Try https://games.example/breach/#${board}`);
    await page.keyboard.press("Enter");
    await expectOffer();
  }
});

test("that update comes back to the link, or says that there is none yet", async ({
  page,
  host,
}) => {
  const link = `L${fromNewerRelease("L")}`;
  await openLock(page);
  await installed(page);
  await page.goto(`lock/#${link}`);
  await button(page, "Update").click();
  await expect(page.getByRole("alert")).toContainText("No newer version could be fetched.");
  buildNext(host, await releaseOf(page));
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  expect([await releaseOf(page), new URL(page.url()).hash]).toEqual([NEXT, `#${link}`]);

  await page.goto("./");
  await page.getByText("Open an id or a link").click();
  await page.locator("#id").fill(link);
  await page.keyboard.press("Enter");
  host.replace(NEXT, "9.9.10+later");
  await Promise.all([page.waitForEvent("load"), button(page, "Update").click()]);
  await expect(page.locator("#id")).toHaveValue(link);
});

for (const fault of ["a missing file", "a page of the old release"]) {
  test(`an update with ${fault} leaves the old release working`, async ({ page, host }) => {
    await openLock(page);
    await installed(page);
    const [old, home] = [await releaseOf(page), host.files.get("index.html")];
    const dialogs = buildNext(host, old);
    if (fault === "a missing file") host.files.delete(dialogs);
    else host.files.set("index.html", home);
    const fate = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      return new Promise((resolve) => {
        registration.addEventListener("updatefound", () => {
          const worker = registration.installing;
          worker.addEventListener("statechange", () => resolve(worker.state));
        });
        registration.update();
      });
    });
    expect(fate).toBe("redundant");
    host.isDown = true;
    await page.reload();
    expect(await releaseOf(page)).toBe(old);
    await button(page, "All locks").click();
    await expect(page.getByRole("dialog", { name: "All locks" })).toBeVisible();
  });
}

test("a new pack arrives within the hour, is marked new once, and plays offline", async ({
  page,
  host,
}) => {
  await page.clock.install();
  await openLock(page);
  await installed(page);
  // To a newcomer, nothing is new.
  for (const { id, name } of LEVELS.slice(0, 4)) {
    await openLock(page, id);
    await expect(page.locator("#name")).toHaveText(name);
    await crack(page, id);
  }
  await expect(button(page, "All locks")).toHaveAccessibleDescription("");

  const { id } = picklock("lock new --seed 11");
  const locks = [{ name: "<i>Shed</i>", id, difficulty: "easy" }];
  host.publish(
    "--pack",
    host.writePack(
      JSON.stringify({ format: 1, name: "Year 5", chapters: [{ name: "All", locks }] }),
    ),
  );
  await page.clock.fastForward("01:00:01");
  await expect(button(page, "All locks")).toHaveAccessibleDescription(/new locks/);
  await expect(button(page, "Settings")).toHaveAccessibleDescription("");

  host.isDown = true;
  await page.reload();
  await expect(button(page, "All locks")).toHaveAccessibleDescription(/new locks/);
  await button(page, "All locks").click();
  await expect(page.getByRole("heading", { name: "Year 5 New" })).toBeVisible();
  await button(page, /<i>Shed<\/i>/).click();
  await crack(page, id);
  await expect(page.locator("#say")).toContainText("1 of 1 lock.");
});

test("a cache that another app deletes is filled again", async ({ page, host }) => {
  await page.goto("./");
  await expect(page.getByText("Works offline.")).toBeVisible();
  // One file that cannot be had holds up the refill, and fails no request of the page's own.
  const withheld = host.files.get("make/index.html");
  host.files.delete("make/index.html");
  await page.evaluate(async () =>
    Promise.all((await caches.keys()).map((it) => caches.delete(it))),
  );
  await comeIntoView(page);
  await expect(page.getByText("Works offline.")).toBeHidden();
  host.files.set("make/index.html", withheld);
  await comeIntoView(page);
  await expect(page.getByText("Works offline.")).toBeVisible();
  host.isDown = true;
  await openLock(page);
});

test("a riddle from the phone's share sheet opens in Solve, once", async ({ page }) => {
  await page.goto("./");
  await installed(page);
  const text = "682: one bull\n614: one cow\n206: two cows";
  await page.evaluate(async (text) => {
    const { share_target: target } = await (await fetch("manifest.webmanifest")).json();
    const body = new FormData();
    body.append(target.params.text, text);
    await fetch(target.action, { method: target.method, body });
  }, text);
  await page.goto("solve/#incoming");
  await expect(page.getByRole("heading", { name: "One code fits" })).toBeVisible();
  await page.reload();
  await expect(page.locator("#box")).toHaveValue(text);
});
