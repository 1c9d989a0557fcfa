// Firefox and WebKit behind one small face. Playwright drives only its own builds of them.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import puppeteer from "puppeteer-core";
import { expect, onPath } from "./support";

const ENTER = "\uE007";

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. It may name nothing outside itself. */
  evaluate<Result>(work, ...parameters): Promise<Result>;
  click(selector: string): Promise<unknown>;
  /** Types into whatever has the focus. */
  type(text: string): Promise<unknown>;
}

export async function inFirefox(use) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr"),
    timeout: 90_000,
  });
  try {
    const page = await browser.newPage();
    const tab: Tab = {
      goto: (url) => page.goto(url),
      evaluate: (work, ...parameters) => page.evaluate(work, ...parameters),
      click: (selector) => page.click(selector),
      type: (text) => page.keyboard.type(text),
    };
    await use(tab, page);
  } finally {
    await browser.close();
  }
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function inWebKit(use) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  const send = async (path: string, body?: object) => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => send("status")).toPass();
    const { sessionId } = await send("session", {
      capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } },
    });
    const command = (path: string, body?: object) => send(`session/${sessionId}/${path}`, body);
    const tab: Tab = {
      goto: (url) => command("url", { url }),
      evaluate: (work, ...args) =>
        command("execute/sync", { script: `return (${work})(...arguments)`, args }),
      async click(value) {
        const [element] = Object.values(await command("element", { using: "css selector", value }));
        return command(`element/${element}/click`, {});
      },
      type(text) {
        const actions = [...text.replaceAll("\n", ENTER)].flatMap((value) => [
          { type: "keyDown", value },
          { type: "keyUp", value },
        ]);
        return command("actions", { actions: [{ type: "key", id: "keys", actions }] });
      },
    };
    await use(tab, command);
  } finally {
    process.kill(-driver.pid);
  }
}
