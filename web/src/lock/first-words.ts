// The first lock in another language. The build makes one of these for each.

import { translateMarkup } from "../shared/words/markup";

translateMarkup(FIRST_PHRASES);

/** The page's first lock, with each of its texts translated. */
export function translated<Lock>(firstLock: Lock): Lock {
  return JSON.parse(JSON.stringify(firstLock), (_, value) => FIRST_PHRASES[value] ?? value);
}
