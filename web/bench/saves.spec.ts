// Prints what a long history costs. It asserts only that the work was done, never how fast.

import { execFileSync } from "node:child_process";
import { BINARY, expect, LEVELS, openLock, test } from "../tests/support";
import { openWithEngine, percentile, report } from "./support";

const COUNT = 20_000;

test("playing on after 20,000 locks", async ({ page }) => {
  const made = execFileSync(BINARY, `lock new --count ${COUNT} --seed 1 --json`.split(" "), {
    encoding: "utf8",
    maxBuffer: 1e8,
  });
  const ids = made
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).id);
  await openWithEngine(page);
  const fill = (ids) => {
    const time = (work: () => void) => {
      const began = performance.now();
      work();
      return performance.now() - began;
    };
    const finish = (ask, id: string) => {
      ask("openLock", { endless: id });
      return time(() => ask("playLock", "reveal"));
    };
    // In small parts, since every lock that ends saves all results.
    const saves = new Map();
    const whole = window.newEngine(saves);
    while (ids.length > 20) {
      const part = window.newEngine();
      for (const id of ids.splice(20, 200)) finish(part, id);
      whole("importSave", JSON.parse(part("exportSave", null)).outcome.Ok);
    }
    const store = () => localStorage.setItem("picklock.progress", saves.get("progress"));
    const saving = ids.map((id) => finish(whole, id) + time(store));
    const loading = ids.map(() => time(() => window.newEngine(saves)("home", null)));
    return { saving, loading, characters: saves.get("progress").length };
  };
  const { saving, loading, characters } = await page.evaluate(fill, ids);
  report("20,000 results in storage", `${characters / 1000} kB`);
  report("Saving them, when a puzzle ends", percentile(saving, 50));
  report("Loading them, when a page opens", percentile(loading, 50));

  await openLock(page, LEVELS[20].id);
  const moves = await page.evaluate(() =>
    Array.from({ length: 100 }, () => {
      const began = performance.now();
      document.querySelector<HTMLElement>(".clue .tile").click();
      return performance.now() - began;
    }),
  );
  report("A move beside them", percentile(moves, 50));
  await expect(page.locator("#undo")).not.toHaveAttribute("aria-disabled");
});
