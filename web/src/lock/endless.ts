import { ENDLESS_CHOICE } from "../../generated/keys";
import type { Difficulty } from "../../generated/types";
import { randomSeed } from "../shared/device/random";
import { readFields, write } from "../shared/device/storage";
import { Failure } from "../shared/engine/failure";
import { ask } from "../shared/engine/tools";
import { DIGITS } from "../shared/reasoning/alphabets";

export interface EndlessChoice {
  wheels: number;
  alphabet: string;
  difficulty: Difficulty;
  pins: boolean;
}

const USUAL: EndlessChoice = { wheels: 3, alphabet: DIGITS, difficulty: "medium", pins: false };

/** The kind of lock last made. */
export function wishes(): EndlessChoice {
  return readFields(ENDLESS_CHOICE, USUAL, { difficulty: ["easy", "medium", "hard"] });
}

/** Generates a lock, and resolves with its id. The choices are saved only if that succeeds. */
export async function newEndlessLock(wished?: EndlessChoice): Promise<string> {
  const make = async (kind: EndlessChoice): Promise<string> => {
    const id = await ask("generateLock", {
      ...kind,
      seed: randomSeed(),
      edition: BUILT.lockEdition,
    });
    write(ENDLESS_CHOICE, JSON.stringify(kind));
    return id;
  };
  if (wished) return make(wished);
  // The first release also saved choices that cannot be met, so fall back to the usual ones.
  const isRefusal = (error: unknown): boolean =>
    error instanceof Failure && error.kind === "refused";
  return make(wishes()).catch((error) => (isRefusal(error) ? make(USUAL) : Promise.reject(error)));
}
