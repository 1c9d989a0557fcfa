// The dialogs are a bundle of their own, since play does not need them. They hold no game state.

export { openGuide } from "../../shared/reasoning/guide";
export { openLegend } from "./legend";
export { openLiveMenu } from "./live";
export { openMap } from "./map";
export { openOverview } from "./overview";
export { openReview } from "./review";
export { openLockSettings } from "./settings";
