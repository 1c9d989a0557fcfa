// The art loads apart, once the lock can be played. It is handed all that it shows.

export { openClosing } from "./closing";
export { dress } from "./dress";
export { miniature } from "./miniature";
export { shelf } from "./shelf";
export { cuesOf } from "./sounds";
