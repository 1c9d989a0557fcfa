// Runs the `tools` module off the main thread. See `tools.ts` for the other end.

import * as engine from "../../generated/tools";
import { NOT_DOWNLOADED } from "./messages";

const { default: init, initSync: _, ...tools } = engine;
export type Tools = typeof tools;
export type Request = { name: keyof Tools; parameters: unknown[] };
export type Reply = { result: string } | { error: string };

let ready: Promise<unknown> | undefined;

function load(): Promise<unknown> {
  ready ??= init({ module_or_path: new URL(ASSETS.tools, import.meta.url) }).catch(() => {
    ready = undefined;
    throw new Error(NOT_DOWNLOADED);
  });
  return ready;
}

load().catch(() => {});

self.onmessage = async ({ data: { name, parameters }, ports }: MessageEvent<Request>) => {
  const run = tools[name] as (...parameters: unknown[]) => string;
  const reply: Reply = await load()
    .then(() => ({ result: run(...parameters) }))
    .catch((error: Error) => ({ error: error.message }));
  ports[0]?.postMessage(reply);
};
