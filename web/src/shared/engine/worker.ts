// Runs the `tools` module off the main thread. See `tools.ts` for the other end.

import init, { ask } from "../../../generated/tools";
import type { Reply } from "../../../generated/types";

/** It is answered with the engine's reply, or with `null` if the engine could not be had. */
export interface Job {
  name: string;
  request: string;
}

let ready: Promise<boolean> | undefined;

/** After a failure, the next job tries again. */
function load(): Promise<boolean> {
  ready ??= init({ module_or_path: new URL(ASSETS.tools, import.meta.url) }).then(
    () => true,
    () => {
      ready = undefined;
      return false;
    },
  );
  return ready;
}

function answer({ name, request }: Job): string {
  try {
    return ask(name, request);
  } catch (panic) {
    const Err = { kind: "bug", message: `${panic}`, line: null } as const;
    return JSON.stringify({ outcome: { Err }, notices: [] } satisfies Reply<never>);
  }
}

load();

self.onmessage = async ({ data, ports }: MessageEvent<Job>) =>
  ports[0]?.postMessage((await load()) ? answer(data) : null);
