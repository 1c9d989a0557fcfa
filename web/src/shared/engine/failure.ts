// What a request to the engine can end in.

import type { Failure as Refusal } from "../../../generated/types";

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

/** For a script or a module that did not start. */
export function unavailable(): Failure {
  return new Failure(
    "unavailable",
    typeof WebAssembly === "object"
      ? "this part of Picklock could not be downloaded: check the connection, and reload"
      : "Picklock needs WebAssembly, which this browser has switched off, as Lockdown Mode does",
  );
}
