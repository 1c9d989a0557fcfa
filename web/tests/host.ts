// A plain static host, as another party might run, with the site under a sub-path.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { BINARY, test as base } from "./support";

const SUB_PATH = "/games/picklock/";
export const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".txt": "text/plain",
  ".json": "application/json",
};

class Host {
  url = "";
  isDown = false;
  files = new Map<string, Buffer>();
  readonly folder = mkdtempSync(join(tmpdir(), "picklock-"));

  /** Exports the site and serves that. */
  publish(...flags: string[]) {
    const site = join(this.folder, "site");
    execFileSync(BINARY, ["export", site, ...flags]);
    const names = readdirSync(site, { recursive: true, encoding: "utf8" }).filter(extname);
    this.files = new Map(names.map((name) => [name, readFileSync(join(site, name))]));
  }

  writePack(content: string | Buffer) {
    writeFileSync(join(this.folder, "pack.json"), content);
    return join(this.folder, "pack.json");
  }

  /** Replaces text in every file that is not named by its hash. */
  replace(before: string | RegExp, after: string) {
    for (const [name, content] of this.files)
      if (!name.startsWith("assets/"))
        this.files.set(name, Buffer.from(`${content}`.replaceAll(before, after)));
  }
}

export const test = base.extend<{ host: Host }>({
  host: async ({ browserName: _ }, use) => {
    const host = new Host();
    host.publish();
    const server = createServer((request, response) => {
      const name = request.url.replace(SUB_PATH, "").replace(/(^|\/)$/, "$1index.html");
      const content = host.files.get(name);
      if (host.isDown) return request.socket.destroy();
      // Cached for long, as many hosts have it.
      const headers = {
        "content-type": TYPES[extname(name)] ?? TYPES[".json"],
        "cache-control": "max-age=600",
      };
      response.writeHead(content ? 200 : 404, content ? headers : {}).end(content);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    host.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    await use(host);
    server.close().closeAllConnections();
    rmSync(host.folder, { recursive: true });
  },
  baseURL: ({ host }, use) => use(host.url),
});
