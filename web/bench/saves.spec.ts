// Prints what a long history costs. It asserts only that the work was done, never how fast.

import { execFileSync } from "node:child_process";
import { asset, BINARY, expect, LEVELS, openLock, readText, test } from "../tests/support";
import { report } from "./report";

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
  await page.route("**/bindings.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: readText("web/generated/play.js") }),
  );
  await page.goto("./");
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
  console.log(`${COUNT} results: ${characters} characters`);
  report("saving them, when a puzzle ends", saving);
  report("loading them, when a page opens", loading);

  await openLock(page, LEVELS[20].id);
  const moves = await page.evaluate(() =>
    Array.from({ length: 100 }, () => {
      const began = performance.now();
      document.querySelector<HTMLElement>(".clue .tile").click();
      return performance.now() - began;
    }),
  );
  report("a move beside them", moves);
  await expect(page.locator("#undo")).not.toHaveAttribute("aria-disabled");
});
