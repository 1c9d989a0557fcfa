/** One of the engine's messages as a sentence. */
export function sentence(message: string): string {
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/\.$/, "")}.`;
}

/** What went wrong, as a sentence. */
export function problemOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** As in 1,000. */
export function grouped(number: number): string {
  return number.toLocaleString("en");
}

/** "1 pick", "2 picks". */
export function counted(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}
