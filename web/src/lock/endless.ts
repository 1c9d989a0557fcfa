import { choice } from "../shared/choice";
import { button, fill, h, set } from "../shared/dom";
import { messageOf, randomSeed, sentence } from "../shared/engine";
import { readJson, write } from "../shared/storage";
import { callTool } from "../shared/tools";

interface Wishes {
  wheels: number;
  alphabet: string;
  difficulty: string;
}

const KEY = "lock.endless";
const DIGITS = "0123456789";
const ALPHABETS = [
  { value: DIGITS, label: "0–9" },
  { value: "123456", label: "1–6" },
  { value: "ABCDEF", label: "A–F" },
  { value: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", label: "A–Z" },
  { value: "↑→↓←", label: "Arrows" },
];
const WHEELS = [3, 4, 5].map((value) => ({ value, label: `${value}` }));
const DIFFICULTIES = ["Easy", "Medium", "Hard"].map((label) => ({
  value: label.toLowerCase(),
  label,
}));

function wishes(): Wishes {
  return {
    wheels: 3,
    alphabet: DIGITS,
    difficulty: "medium",
    ...(readJson(KEY) as Partial<Wishes> | null),
  };
}

/** The id of a new lock of the kind last chosen. */
export function newEndlessLock(): Promise<string> {
  const { wheels, alphabet, difficulty } = wishes();
  return callTool("generateLock", wheels, alphabet, difficulty, randomSeed());
}

export function endlessForm(onMade: (id: string) => void): HTMLElement {
  const wish = (change: Partial<Wishes>): void =>
    void write(KEY, JSON.stringify({ ...wishes(), ...change }));
  const problem = h("p", { role: "alert" });
  const make = button(
    { class: "pill main" },
    async () => {
      if (make.hasAttribute("aria-busy")) return;
      set(make, { "aria-busy": "true" });
      fill(make, "Making…");
      await newEndlessLock().then(onMade, (error) => fill(problem, sentence(messageOf(error))));
      set(make, { "aria-busy": false });
      fill(make, "Make a lock");
    },
    "Make a lock",
  );
  const chosen = wishes();
  const fields = h(
    "div",
    {},
    choice("Wheels", WHEELS, chosen.wheels, (wheels) => wish({ wheels })),
    choice("Symbols", ALPHABETS, chosen.alphabet, (alphabet) => wish({ alphabet })),
    choice("Difficulty", DIFFICULTIES, chosen.difficulty, (difficulty) => wish({ difficulty })),
    problem,
    make,
  );
  return h(
    "details",
    { class: "endless" },
    h("summary", {}, "Endless: a new lock, your way"),
    fields,
  );
}
