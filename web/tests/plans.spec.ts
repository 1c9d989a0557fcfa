import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  choose,
  expect,
  expectAccessible,
  expectInView,
  field,
  openMake,
  picklock,
  test,
  tick,
} from "./support";

const PUBLIC = "https://games.example/picklock/";
const WHEELS = "BCDFHLMPST\nAEHILNORUY\nACELNORSTU\nDEGKLMNSTY\nADEHKLRSY_";

const part = (page: Page, number: number) => page.getByRole("group", { name: `Part ${number}` });

test("a hunt with every part removed asks for one", async ({ page }) => {
  await openMake(page);
  await choose(page, "Hunt");
  await expect(part(page, 1)).toBeVisible();
  await part(page, 1).getByText("Part 1").click();
  while (await part(page, 1).count()) await button(page, "Remove: part 1").press("Enter");
  await expect(page.locator("#verdict")).toContainText("Add a lock or a board");
});

async function planHunt(page: Page) {
  await openMake(page);
  await choose(page, "Hunt");
  await part(page, 4).getByText("Part 4").click();
  await button(page, "Remove: part 4").click();
  for (const [at, code] of ["407", "shed", "1234"].entries()) {
    await part(page, at + 1)
      .getByText(`Part ${at + 1}`)
      .click();
    await choose(part(page, at + 1), at === 1 ? "Word" : "Number");
    await field(part(page, at + 1), "Its code").fill(code);
    await field(part(page, at + 1), /^Story/).fill(`<i>Story ${at + 1}</i>`);
    await field(part(page, at + 1), /^Message/).fill(`Message ${at + 1}`);
  }
  await part(page, 2).getByText("Part 2").click();
  await part(page, 2).getByText("What is on its wheels").click();
  await field(part(page, 2), /each wheel/).fill(WHEELS);
  await expect(part(page, 2)).toContainText("One code fits: SHED_.");
  await expect(page.locator("#verdict")).toContainText("The hunt is ready");
}

test("a kit of four locks becomes a hunt for two teams, and a plan keeps it all", async ({
  page,
}) => {
  await openMake(page);
  await choose(page, "Hunt");
  const typed = { "4071": "4071", UUDLR: "↑↑↓←→", "red blue green red": "🔴🔵🟢🔴", shed: "SHED" };
  for (const [at, [code, read]] of Object.entries(typed).entries()) {
    await part(page, at + 1)
      .getByText(`Part ${at + 1}`)
      .click();
    await field(part(page, at + 1), "Its code").fill(code);
    await expect(part(page, at + 1)).toContainText(`One code fits: ${read}.`);
  }
  const menu = (name: string) => page.getByRole("combobox", { name });
  await menu("Teams").selectOption("2");
  await tick(page, "Teams start at different parts").check();
  await field(page, "Countdown").fill("45");
  await menu("Theme").selectOption("Tomb");
  await menu("Paper").selectOption("Letter");
  await expect(page.locator("#verdict")).toContainText("Each of 2 teams has its own clues.");
  await field(page, "Address of a public Picklock").fill(PUBLIC);
  await button(page, "Use it").click();
  await expect(field(page, /^Link/)).toHaveValue(/theme=tomb&minutes=45/);
  const first = await field(page, /^Link/).inputValue();
  await menu("Which puzzle").selectOption("Team B, part 1");
  await expect(field(page, /^Link/)).not.toHaveValue(first);
  await expectAccessible(page);

  const saving = page.waitForEvent("download");
  await button(page, "Save as a plan").click();
  const plan = JSON.parse(readFileSync(await (await saving).path(), "utf8"));
  const kept = { teams: 2, staggered: true, minutes: 45, theme: "tomb", paper: "letter" };
  expect(plan).toMatchObject(kept);
});

test("a mixed set prints in German, with its key for the host", async ({ page }) => {
  await openMake(page);
  await field(page, "Its code").fill("4071");
  await tick(page, "Mix the difficulties").check();
  await page.getByRole("combobox", { name: /Language/ }).selectOption("Deutsch");
  await page.getByRole("combobox", { name: "On a page" }).selectOption("2 puzzles");
  await expect(page.locator("#verdict")).toContainText("30 different puzzles, all for 4071.");
  await expect(page.locator("#preview")).toContainText("Knacke den Code");
  await expect(button(page, "Print 17 pages")).toBeEnabled();
  await button(page, "Previous page").click();
  await expect(page.locator("#preview").getByText("Nr. 30")).toBeVisible();
  await button(page, "Previous page").click();
  await expect(page.locator("#preview")).toContainText("Nr. 25 bis 30: schwer");
  await expect(page.locator("#preview").getByText("Tipp 3").first()).toBeVisible();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  expect(pdf.match(/\/MediaBox/g)).toHaveLength(17);
  await expectAccessible(page);
});

test("another profile plays a chain of three locks, with a word lock in it", async ({
  page,
  otherDevice,
  site,
}) => {
  await planHunt(page);
  await field(page, "Address of a public Picklock").fill(PUBLIC);
  await button(page, "Use it").click();
  await expect(field(page, /^Link/)).toHaveValue(/hunt\/#chain=/);
  await expectAccessible(page);
  const link = await field(page, /^Link/).inputValue();

  const child = await otherDevice({ viewport: { width: 360, height: 560 } });
  await child.goto(link.replace(PUBLIC, site));
  const frame = child.frameLocator("iframe");
  for (const [at, code] of ["407", "shed_", "1234"].entries()) {
    await expect(child.getByText(`<i>Story ${at + 1}</i>`)).toBeVisible();
    await expect(child.getByText(`Message ${at + 1}`)).toHaveCount(0);
    await button(child, at ? "Next" : "Start").click();
    await expect(frame.getByRole("heading")).toContainText(`Part ${at + 1} of 3`);
    await expect(frame.getByRole("button", { name: "Notes" })).toBeEnabled();
    await expect(frame.getByRole("button", { name: "Hint" })).toHaveCount(0);
    await child.keyboard.type(code);
    await child.keyboard.press("Enter");
    await expect(child.getByText(`Message ${at + 1}`)).toBeVisible();
    if (at === 0) await child.reload();
    if (at !== 1) continue;
    await child.getByRole("link", { name: "Picklock home" }).click();
    await expect(child.locator("#games li")).toHaveText([/Part 3 of 3/]);
    await button(child, /Part 3 of 3/).click();
  }
  await child.reload();
  await expect(child.getByText("You have opened them all!")).toBeVisible();
  await expectAccessible(child);
  await button(child, "Start again").click();
  await expect(child.getByText("Message 1")).toHaveCount(0);
  await button(child, "Undo").click();
  await expect(child.getByText("Message 3")).toBeVisible();
  await button(child, "Start again").click();
  await button(child, "Start").click();
  expect(await button(child, "Undo").count()).toBe(0);
  await expect(frame.getByRole("button", { name: "Notes" })).toBeEnabled();
  await expect(frame.getByRole("spinbutton").first()).toHaveAttribute("aria-valuetext", "0");
  await child.goto(link.replace(PUBLIC, site).slice(0, 150));
  await expect(child.getByRole("alert")).toContainText("cut off or altered");
});

test("a plan is saved, and opens as the same hunt with a way back", async ({ page }) => {
  await planHunt(page);
  const mark = async () => (await page.locator("#preview").textContent()).match(/Set \w\w-\w\w/)[0];
  await expect(page.locator("#preview")).toContainText("Story 1");
  await expect(button(page, /^Print \d/)).toBeEnabled();
  const before = await mark();
  const saving = page.waitForEvent("download");
  await button(page, "Save as a plan").click();
  const buffer = readFileSync(await (await saving).path());
  await part(page, 1).getByText("Part 1").click();
  await button(page, "Remove: part 1").click();
  await field(part(page, 1), "Its code").fill("zebra");
  await expect(part(page, 1)).toContainText("wheel 1 has BCDFHLMPST");
  await expect(button(page, "Print")).toBeDisabled();

  const open = (buffer) =>
    page.locator("[type=file]").setInputFiles({ name: "p.json", mimeType: "text/plain", buffer });
  await open(Buffer.from('{"set": {"esy": 1}}'));
  await expect(page.getByRole("alert")).toContainText("unknown field `esy`");
  await open(buffer);
  await expect(button(page, /^Print \d/)).toBeEnabled();
  await expect.poll(mark).toBe(before);
  await button(page, "Undo").click();
  await expect(field(part(page, 1), "Its code")).toHaveValue("zebra");
});

test("each wheel of a word lock has its own letters, and a link its language", async ({ page }) => {
  const wheels = WHEELS.replace(/^|\n/g, " --wheel ");
  const { id } = picklock(`lock new --code SHED --seed 1 --edition 2${wheels}`);
  await page.setViewportSize({ width: 360, height: 560 });
  await page.goto(`lock/#${id}&lang=ru`);
  await expect(page.locator("#map")).toBeEnabled();
  await expect(page.locator("#clues")).toContainText("на месте");
  await expectInView(page, ".clue, #open");
  await page.keyboard.type("a");
  await expect(page.locator("#say")).toHaveText(/^[^a-z]*1[^a-z]* A\.$/);
  await page.getByRole("spinbutton").nth(4).press("End");
  await expect(page.getByRole("spinbutton").nth(4)).toHaveAttribute("aria-valuetext", "_");
  await page.getByRole("spinbutton").first().press(" ");
  await expect(page.locator(".keys")).toHaveText("BCDFHLMPST");
  await button(page, "S").click();
  await expect(page.locator(".keys")).toHaveText("AEHILNORUY");
  await page.locator("#notes").click();
  const second = page.getByRole("grid").getByRole("row").nth(2);
  await second.getByRole("gridcell", { name: /^U:/ }).click();
  await page.reload();
  await page.locator("#notes").click();
  await expect(second.getByRole("gridcell", { name: /^U:/ })).toHaveAttribute("data-here", "out");
});
