// All that is fetched only once there is a picture or a game to watch.

export { show, trace } from "./view";
export { glance, watch } from "./watch";
