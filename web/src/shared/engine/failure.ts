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

// For when not even the words have come.
const UNLOADED = "this part of Picklock could not be downloaded: check the connection, and reload";
const SWITCHED_OFF =
  "Picklock needs WebAssembly, which this browser has switched off, as Lockdown Mode does";

/** For a script or a module that did not start. */
export function unavailable(): Failure {
  const hasEngine = typeof WebAssembly === "object";
  if (!hasWords()) return new Failure("unavailable", hasEngine ? UNLOADED : SWITCHED_OFF);
  return new Failure("unavailable", hasEngine ? say("site-unloaded") : say("site-switched-off"));
}
