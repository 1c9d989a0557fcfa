// Runs the engine's long work off the main thread. See `tools.ts` for the other end.

import * as hintDoor from "../../../generated/hintDoor";
import * as tools from "../../../generated/tools";
import type { Reply } from "../../../generated/types";
import { hasCatalogue, loadWords, word } from "../words/load";

declare global {
  var wordForEngine: (message: string, language: string) => string;
}

const MODULES = {
  tools: { bindings: tools, file: ASSETS.tools },
  hintDoor: { bindings: hintDoor, file: ASSETS.hintDoor },
};

export type ModuleName = keyof typeof MODULES;

/** It is answered with the engine's reply, or with `null` if the engine could not be had. */
export interface Job {
  module: ModuleName;
  /** Without one, the module is only fetched. */
  question?: { name: string; request: string };
}

const loading = new Map<ModuleName, Promise<boolean>>();

/** After a failure, the next job tries again. */
function load(module: ModuleName): Promise<boolean> {
  const { bindings, file } = MODULES[module];
  const isLoaded =
    loading.get(module) ??
    Promise.all([
      bindings.default({ module_or_path: new URL(file, import.meta.url) }),
      loadWords(),
    ]).then(
      () => true,
      () => {
        loading.delete(module);
        return false;
      },
    );
  loading.set(module, isLoaded);
  return isLoaded;
}

function answer({ module, question }: Job): string {
  try {
    return question ? MODULES[module].bindings.ask(question.name, question.request) : "";
  } catch (panic) {
    const Err = { kind: "bug", message: `${panic}`, line: null } as const;
    return JSON.stringify({ outcome: { Err }, notices: [] } satisfies Reply<never>);
  }
}

/** Which languages a job needs shows only as it runs, so it runs again once those have come. */
async function run(job: Job): Promise<string | null> {
  if (!(await load(job.module))) return null;
  const lacking = new Set<string>();
  globalThis.wordForEngine = (message, language) => {
    if (hasCatalogue(language)) return word(JSON.parse(message), language);
    lacking.add(language);
    return word(JSON.parse(message));
  };
  const reply = answer(job);
  if (!lacking.size) return reply;
  const loads = Array.from(lacking, (language) => loadWords(language));
  return Promise.all(loads).then(
    () => run(job),
    () => null,
  );
}

self.onmessage = async ({ data, ports }: MessageEvent<Job>) =>
  ports[0]?.postMessage(await run(data));
