// The pages and the command line each have a Fluent of their own, and must say the same.

import { execFileSync } from "node:child_process";
import { asset, BINARY, expect, picklock, test } from "./support";

const LANGUAGES = ["en", "es", "pt", "fr", "de", "it", "nl", "ru", "zh"];
const LOCKS = [
  "--wheels 4 --difficulty hard",
  "--wheels 4 --kinds has,distinct,order,parity,sum,sum_is,neighbours,linear",
  "--wheels 3 --kinds guess,formula --others 2",
  "--wheels 4 --alphabet ABCDEF --others 2",
].map((wishes) => picklock(`lock new --seed 5 --edition 2 ${wishes}`).id);

/** Asks the worker, which words all that goes on paper with the page's catalogues. */
const askWorker = (page, name: string, requests: unknown[]) =>
  page.evaluate(
    ([script, name, requests]) => {
      const worker = new Worker(script, { type: "module" });
      const one = (request) =>
        new Promise((resolve) => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = ({ data }) => resolve(JSON.parse(data).outcome);
          const question = { name, request: JSON.stringify(request) };
          worker.postMessage({ module: "tools", question }, [port2]);
        });
      return Promise.all(requests.map(one));
    },
    [asset("worker"), name, requests],
  );

test("clues are worded alike in every language", async ({ page }) => {
  await page.goto("./");
  const cases = LANGUAGES.flatMap((language) => LOCKS.map((id) => ({ language, id })));
  const sheet = { title: "", names: [], qr: false, paper: "a4", layout: "1", key: "none" };
  const requests = cases.map(({ language, id }) => ({
    order: { ...sheet, ids: [id], language },
    shared: 0,
  }));
  const outcomes = await askWorker(page, "handOut", requests);
  for (const [index, { language, id }] of cases.entries())
    for (const { text } of picklock(`lock show ${id} --lang ${language}`).clues)
      expect(outcomes[index].Ok.text).toContain(text);
});

test("explanations are worded alike in every language", async ({ page }) => {
  await page.goto("./");
  const cases = LANGUAGES.flatMap((language) => LOCKS.map((id) => [id, language]));
  const outcomes = await askWorker(page, "working", cases);
  for (const [index, [id, language]] of cases.entries()) {
    const input = execFileSync(BINARY, ["lock", "show", id, "--json"], { encoding: "utf8" });
    const { steps } = picklock(`lock solve --explain --lang ${language}`, input);
    // Each Fluent groups thousands as its own language data says.
    const ungrouped = (text) => text.replace(/(?<=\d)[\s.,](?=\d{3}\b)/g, "");
    expect(outcomes[index].Ok.steps.map(ungrouped)).toEqual(
      steps.map(({ text }) => ungrouped(text)),
    );
  }
});
