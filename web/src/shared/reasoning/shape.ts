// Choosing a kind of live game, to play here or to play along with.

import type { Shape } from "../../../generated/types";
import { choice, choicesFor, numberOptions } from "../ui/choice";
import { fill, h } from "../ui/dom";
import { say } from "../words/say";
import { CLASSIC, DIGITS, LETTERS } from "./alphabets";

const colours = (count: number): string => [...BUILT.colours].slice(0, count).join("");

export const COLOURS: Shape = { wheels: 4, alphabet: colours(6), mayRepeat: true };

const GAMES = [
  { label: say("shape-classic"), value: CLASSIC, about: say("shape-about-classic") },
  { label: say("shape-colours"), value: COLOURS, about: say("shape-about-colours") },
];
const WHEELS = numberOptions(3, 4, 5, 6);
const ALPHABETS = [
  { value: DIGITS, label: "0–9" },
  { value: "123456789", label: "1–9" },
  { value: "123456", label: "1–6" },
  { value: "ABCDEFGH", label: "A–H" },
  { value: LETTERS, label: "A–Z" },
  { value: colours(6), label: say("shape-some-colours", { count: 6 }) },
  { value: colours(8), label: say("shape-some-colours", { count: 8 }) },
];
const REPEATS = [
  { value: true, label: say("shape-allowed") },
  { value: false, label: say("shape-not-allowed") },
];

export function shapeForm(initial: Shape, onChange: (shape: Shape) => void): HTMLElement {
  const own = { ...initial };
  const details = h("div", { class: "shape stack" });
  const field = choicesFor(own, () => onChange({ ...own }));
  const fields = [
    field("wheels", say("shape-wheels"), WHEELS),
    field("alphabet", say("shape-symbols"), ALPHABETS),
    field("mayRepeat", say("shape-repeats"), REPEATS),
  ];
  const choose = (shape: Shape): void => {
    const about = GAMES.find(({ value }) => value === shape)?.about;
    fill(details, ...(about ? [h("p", {}, about)] : fields));
    onChange({ ...shape });
  };
  const isInitial = ({ wheels, alphabet, mayRepeat }: Shape): boolean =>
    wheels === initial.wheels && alphabet === initial.alphabet && mayRepeat === initial.mayRepeat;
  const chosen = GAMES.map(({ value }) => value).find(isInitial) ?? own;
  choose(chosen);
  const games = choice(
    say("shape-game"),
    [...GAMES, { value: own, label: say("shape-own") }],
    chosen,
    choose,
  );
  return h("div", { class: "shape stack" }, games, details);
}
