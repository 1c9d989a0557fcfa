// The symbols that the menus offer most.

import type { Shape } from "../../../generated/types";

export const DIGITS = "0123456789";
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const CLASSIC: Shape = { wheels: 4, alphabet: DIGITS, mayRepeat: false };
