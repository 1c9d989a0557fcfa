// Prints what a long history costs. It asserts only that the work was done, never how fast.

import { execFileSync } from "node:child_process";
import { asset, BINARY, expect, LEVELS, openLock, test } from "../tests/support";
import { openWithBindings, percentile, report } from "./support";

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
  await openWithBindings(page);
  const fill = async ([wasm, ids]) => {
    const { default: init, LockGame, Results } = await import(`${location.href}bindings.js`);
    await init({ module_or_path: wasm });
    const results = new Results();
    for (const id of ids) {
      const game = LockGame.start(id, false);
      game.reveal();
      game.recordIn(results, "endless", undefined, Date.now() / 1000);
      game.free();
    }
    const time = (work: () => void) =>
      Array.from({ length: 20 }, () => {
        const began = performance.now();
        work();
        return performance.now() - began;
      });
    const saving = time(() => localStorage.setItem("picklock.progress", results.save()));
    const loading = time(() => Results.load(localStorage["picklock.progress"]).free());
    return { saving, loading, characters: localStorage["picklock.progress"].length };
  };
  const { saving, loading, characters } = await page.evaluate(fill, [asset("play"), ids]);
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
