// The art is a bundle of its own, loaded once the lock can be played. It holds no game state.

export { openClosing } from "./closing";
export { dress } from "./dress";
export { miniature } from "./miniature";
export { shelf } from "./shelf";
export { cuesOf } from "./sounds";
