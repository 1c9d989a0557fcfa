import { say } from "../shared/words/say";
import type { Kind } from "./state";

const BOARD = `1C BD 55 E9 55
E9 1C 1C BD 55
BD 55 E9 1C BD
55 E9 BD 55 1C
1C 1C 55 BD E9

BD 55
55 E9 1C
1C 1C BD
Buffer: 7`;

export const EXAMPLES: Record<Kind, { label: string; text: string }[]> = {
  riddle: [
    { label: say("example-classic"), text: say("example-classic-text") },
    { label: say("example-sums"), text: say("example-sums-text") },
    { label: say("example-flawed"), text: say("example-flawed-text") },
  ],
  game: [],
  board: [{ label: say("example-board"), text: BOARD }],
};
