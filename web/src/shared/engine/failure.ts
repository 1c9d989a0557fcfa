// What a request to the engine can end in.

import type { Failure as Refusal, Reply } from "../../../generated/types";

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

/** The one place where the engine's JSON is read. The generated tables give `Answer`. */
export function unwrap<Answer>(json: string, tell?: (notices: string[]) => void): Answer {
  const { outcome, notices }: Reply<Answer> = JSON.parse(json);
  if (notices.length) tell?.(notices);
  if ("Ok" in outcome) return outcome.Ok;
  throw new Failure(outcome.Err.kind, outcome.Err.message, outcome.Err.line);
}
