// What was last chosen in the lobby.

import { LOBBY_CHOICE } from "../../generated/keys";
import { readFields, write } from "../shared/device/storage";

const MODES = ["heist", "endless", "daily", "classic", "practice"] as const;

export interface Choice {
  mode: (typeof MODES)[number];
  /** The tier of a classic or practice board. */
  tier: number;
  /** The level of a heist. */
  level: number;
}

export function lastChoice(): Choice {
  const usual: Choice = { mode: "endless", tier: 2, level: 1 };
  return readFields(LOBBY_CHOICE, usual, { mode: MODES, level: [1, 2, 3] });
}

export function rememberChoice(change: Partial<Choice>): Choice {
  const choice = { ...lastChoice(), ...change };
  write(LOBBY_CHOICE, JSON.stringify(choice));
  return choice;
}
