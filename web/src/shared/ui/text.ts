import { language } from "../words/language";

/** One of the engine's messages as a sentence. */
export function sentence(message: string): string {
  const stop = language() === "zh" ? "。" : ".";
  return `${message.charAt(0).toUpperCase()}${message.slice(1).replace(/[.。]$/, "")}${stop}`;
}

/** What went wrong, as a sentence. */
export function problemOf(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}

/** As in 1,000. */
export function grouped(number: number): string {
  return number.toLocaleString(language());
}
