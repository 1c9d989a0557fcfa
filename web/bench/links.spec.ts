// The time from following a friend's link to a first move, on a slow connection and a slow phone.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { TYPES } from "../tests/host";
import { CLASSIC, picklock, test } from "../tests/support";
import { percentile, report } from "./support";

const SLOW = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};

/** As a static host does, it has each file compressed ahead. */
async function serve() {
  const files = new Map();
  const server = createServer(({ url }, response) => {
    const name = url.replace(/\/$/, "/index.html");
    if (!files.has(name))
      files.set(name, gzipSync(readFileSync(new URL(`../../site${name}`, import.meta.url))));
    response.writeHead(200, {
      "content-type": TYPES[extname(name)] ?? TYPES[".json"],
      "content-encoding": "gzip",
    });
    response.end(files.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

for (const [name, address, playable] of [
  ["A linked lock", () => `lock/#${CLASSIC.id}`, "#map:enabled"],
  ["The daily lock", () => "lock/#daily", "#map:enabled"],
  ["A linked board", () => `breach/#${picklock("breach new --seed 1").id}`, "#matrix .cell"],
])
  test(`${name} on a slow connection`, async ({ browser }) => {
    const [server, times] = [await serve(), []];
    for (let visit = 0; visit < 8; visit++) {
      const page = await browser.newPage({ serviceWorkers: "block" });
      const tools = await page.context().newCDPSession(page);
      await tools.send("Network.enable");
      await tools.send("Network.emulateNetworkConditions", SLOW);
      await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      await page.addInitScript((playable) => {
        const look = () =>
          document.querySelector(playable)
            ? Object.assign(window, { readyAt: performance.now() })
            : requestAnimationFrame(look);
        look();
      }, playable);
      await page.goto(`http://127.0.0.1:${server.address().port}/${address()}`);
      times.push(await (await page.waitForFunction(() => window.readyAt)).jsonValue());
      await page.close();
    }
    server.close();
    // The first visit has waited for the compressing.
    report(`${name}, from its link to a first move`, percentile(times.slice(1), 50));
  });
