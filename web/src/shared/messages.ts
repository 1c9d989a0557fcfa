export const NOT_DOWNLOADED = "this part of the game could not be downloaded: check the connection";

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** One of the engine's messages as a sentence. */
export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
}
