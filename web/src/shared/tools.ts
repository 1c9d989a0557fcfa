// Calls into the worker that does the engine's long work.

import { NOT_DOWNLOADED } from "./messages";
import type { Reply, Request, Tools } from "./worker";

let started: { worker: Worker; failure: Promise<never> } | undefined;

/** Starts the download ahead of the first call. */
export function warmTools(): NonNullable<typeof started> {
  if (!started) {
    const worker = new Worker(new URL(ASSETS.worker, import.meta.url), { type: "module" });
    const failure = new Promise<never>((_, reject) => {
      worker.onerror = () => {
        started = undefined;
        reject(new Error(NOT_DOWNLOADED));
      };
    });
    failure.catch(() => {});
    started = { worker, failure };
  }
  return started;
}

/** Abandons every call under way. The next one starts a new worker. */
export function stopTools(): void {
  started?.worker.terminate();
  started = undefined;
}

export function callTool<Name extends keyof Tools>(
  name: Name,
  ...parameters: Parameters<Tools[Name]>
): Promise<string> {
  const { worker, failure } = warmTools();
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<string>((resolve, reject) => {
    port1.onmessage = ({ data }: MessageEvent<Reply>) => {
      port1.close();
      if ("result" in data) resolve(data.result);
      else reject(new Error(data.error));
    };
  });
  worker.postMessage({ name, parameters } satisfies Request, [port2]);
  return Promise.race([answer, failure]);
}
