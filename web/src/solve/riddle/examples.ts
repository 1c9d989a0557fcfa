import type { Example } from "../desk";

export const RIDDLE_EXAMPLES: Example[] = [
  {
    label: "the classic",
    text: `Can you crack the code?
682 - one number is correct and well placed
614 - one number is correct but wrongly placed
206 - two numbers are correct but wrongly placed
738 - nothing is correct
380 - one number is correct but wrongly placed`,
  },
  {
    label: "sums",
    text: `My code has four digits.
The first is twice the last.
The second is 5 more than the last.
The third is 1 less than the first.
They add up to 22.`,
  },
  {
    label: "a flawed riddle",
    text: `7 6 8: two cows
1 2 0: nothing
6 8 3: one cow
9 4 7: one bull`,
  },
];
