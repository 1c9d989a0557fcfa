// What a request to the engine can end in.

import type { Failure as Refusal } from "../../../generated/types";
import { hasWords, say } from "../words/say";

/** Pages decide by its `kind`. Its message is for the player. */
export class Failure extends Error {
  constructor(
    readonly kind: Refusal["kind"] | "unavailable",
    message: string,
    /** The line of typed text at fault, from 1. */
    readonly line: number | null = null,
  ) {
    super(message);
  }
}

const hasEngine = (): boolean => typeof WebAssembly === "object";

/** In English, for when not even the words have come. */
export function whyUnavailable(): string {
  return hasEngine()
    ? "This part of Picklock could not be downloaded: check the connection, and reload."
    : "Picklock needs WebAssembly, which this browser has switched off, as Lockdown Mode does.";
}

/** For a script or a module that did not start. */
export function unavailable(): Failure {
  if (!hasWords()) return new Failure("unavailable", whyUnavailable());
  return new Failure("unavailable", hasEngine() ? say("site-unloaded") : say("site-switched-off"));
}
