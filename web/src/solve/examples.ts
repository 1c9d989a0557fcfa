export const EXAMPLES: { label: string; text: string }[] = [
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
  {
    label: "a Breach board",
    text: "1C BD 55 E9 55\nE9 1C 1C BD 55\nBD 55 E9 1C BD\n55 E9 BD 55 1C\n1C 1C 55 BD E9\n\nBD 55\n55 E9 1C\n1C 1C BD\nBuffer: 7",
  },
  {
    label: "first letters only",
    text: "buffer 6\n7e1b5f\n51fe7b\nb751e1\ne5b7f5\n1fe517\n5b7e1e\n\n1b7\n7ef\n55e1",
  },
];
