// The one place where the engine's JSON is read, and its messages are put into words.

import type { Reply } from "../../../generated/types";
import { word } from "../words/load";
import type { Message } from "../words/say";
import { Failure } from "./failure";

function isText(value: unknown): value is { say: Message } {
  return typeof value === "object" && value !== null && "say" in value;
}

/** Parses a reply, and throws if it is a failure. `Answer` is one of the generated types. */
export function unwrap<Answer>(json: string, tell?: (notices: string[]) => void): Answer {
  const { outcome, notices }: Reply<Answer> = JSON.parse(json, (_, value: unknown) =>
    isText(value) ? word(value.say) : value,
  );
  if (notices.length) tell?.(notices);
  if ("Ok" in outcome) return outcome.Ok;
  throw new Failure(outcome.Err.kind, outcome.Err.message, outcome.Err.line);
}
