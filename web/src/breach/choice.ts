// What was last chosen in the lobby.

import { readFields, write } from "../shared/device/storage";

const KEY = "breach.lobby";
const MODES = ["heist", "endless", "daily", "classic", "practice"] as const;

export interface Choice {
  mode: (typeof MODES)[number];
  /** Of a classic or practice board. */
  tier: number;
  /** Of a heist. */
  level: number;
}

export function lastChoice(): Choice {
  const usual: Choice = { mode: "endless", tier: 2, level: 1 };
  return readFields(KEY, usual, { mode: MODES, level: [1, 2, 3] });
}

export function rememberChoice(change: Partial<Choice>): Choice {
  const choice = { ...lastChoice(), ...change };
  write(KEY, JSON.stringify(choice));
  return choice;
}
