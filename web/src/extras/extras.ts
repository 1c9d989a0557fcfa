// Loaded by every page once it is usable. See `shared/site/extras.ts` for the other end.

export { catalogueArrives, onCatalogue } from "./catalogue";
export { sharePuzzle } from "./compare";
export { keepFresh, releaseLine, updateNow } from "./release";
export { offerSettings } from "./settings";
export { share, sharePicture } from "./share";
