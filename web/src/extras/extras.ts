// Loaded by every page once it is usable. See `shared/extras.ts` for the other end.

export { markPacksSeen, onPacks } from "./catalogue";
export { keepFresh, releaseLine } from "./release";
export { compareLater, sharePuzzle } from "./result";
export { share } from "./share";
