import { randomSeed } from "../shared/numbers";
import { readJson, write } from "../shared/storage";
import { callTool } from "../shared/tools";
import { ENDLESS } from "./keys";

export interface Wishes {
  wheels: number;
  alphabet: string;
  difficulty: string;
}

/** The kind of lock last chosen. */
export function wishes(): Wishes {
  return {
    wheels: 3,
    alphabet: "0123456789",
    difficulty: "medium",
    ...(readJson(ENDLESS) as Partial<Wishes> | null),
  };
}

/** The id of a new lock. */
export function newEndlessLock(wished = wishes()): Promise<string> {
  write(ENDLESS, JSON.stringify(wished));
  return callTool("generateLock", wished.wheels, wished.alphabet, wished.difficulty, randomSeed());
}
