import init from "../../generated/play";

/** `download` is begun by the page, so that it runs alongside this script's own. */
export async function startEngine(download: Promise<Response>): Promise<void> {
  await init({ module_or_path: download });
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One of the engine's messages as a sentence. */
export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
