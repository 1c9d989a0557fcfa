// The dialogs load apart, since playing does not need them. They are handed all that they show.

export { openGuide } from "../../shared/reasoning/guide";
export { openLegend } from "./legend";
export { openLiveMenu } from "./live";
export { openMap } from "./map";
export { openOverview } from "./overview";
export { openReview } from "./review";
export { openLockSettings } from "./settings";
