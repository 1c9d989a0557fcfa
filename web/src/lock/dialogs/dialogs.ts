// The dialogs load apart, since playing does not need them. They are handed all that they show.

export { openGuide } from "../../shared/reasoning/guide";
export { openSettings } from "../../shared/ui/settings-dialog";
export { openLegend } from "./legend";
export { openLiveMenu } from "./live";
export { openMap } from "./map";
export { openOverview } from "./overview";
export { openReview } from "./review";
