// The one place where the engine's JSON is read, and its messages are put into words.

import type { Reply } from "../../../generated/types";
import { loadWords, word } from "../words/load";
import type { Message } from "../words/say";
import { Failure } from "./failure";

interface Text {
  say: Message;
  sayIn: string;
}

function isText(value: unknown): value is Text {
  return typeof value === "object" && value !== null && "sayIn" in value;
}

/** Fetches any language but English that a reply is in. */
export async function loadWordsOf(json: string): Promise<void> {
  const languages = Array.from(json.matchAll(/"sayIn":"(?!en")(\w+)"/g), (found) => found[1]);
  await Promise.all(languages.map((language) => loadWords(language)));
}

/** The generated tables give `Answer`. */
export function unwrap<Answer>(json: string, tell?: (notices: string[]) => void): Answer {
  const { outcome, notices }: Reply<Answer> = JSON.parse(json, (_, value: unknown) =>
    isText(value) ? word(value.say, value.sayIn) : value,
  );
  if (notices.length) tell?.(notices);
  if ("Ok" in outcome) return outcome.Ok;
  throw new Failure(outcome.Err.kind, outcome.Err.message, outcome.Err.line);
}
