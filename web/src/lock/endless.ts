import { ENDLESS_CHOICE } from "../../generated/keys";
import type { Difficulty } from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { readFields, write } from "../shared/device/storage";
import { Failure } from "../shared/engine/failure";
import { ask } from "../shared/engine/tools";
import { DIGITS } from "../shared/reasoning/alphabets";

export interface Wishes {
  wheels: number;
  alphabet: string;
  difficulty: Difficulty;
  pins: boolean;
}

const USUAL: Wishes = { wheels: 3, alphabet: DIGITS, difficulty: "medium", pins: false };

/** The kind of lock last made. */
export function wishes(): Wishes {
  return readFields(ENDLESS_CHOICE, USUAL, { difficulty: ["easy", "medium", "hard"] });
}

/** The id of a new lock. Wishes are kept only once they have been met. */
export async function newEndlessLock(wished?: Wishes): Promise<string> {
  const make = async (kind: Wishes): Promise<string> => {
    const id = await ask("generateLock", {
      ...kind,
      seed: randomSeed(),
      edition: BUILT.lockEdition,
    });
    write(ENDLESS_CHOICE, JSON.stringify(kind));
    return id;
  };
  if (wished) return make(wished);
  // The first release kept wishes that were refused.
  const isRefusal = (error: unknown): boolean =>
    error instanceof Failure && error.kind === "refused";
  return make(wishes()).catch((error) => (isRefusal(error) ? make(USUAL) : Promise.reject(error)));
}
