// Constants that the site's build fills in.

/** File names within `assets/`. */
declare const ASSETS: Record<
  | "play"
  | "tools"
  | "worker"
  | "screen"
  | "screenWorker"
  | "screenView"
  | "solve"
  | "campaign"
  | "lock"
  | "lockStyles"
  | "dialogs"
  | "breach"
  | "home"
  | "progress"
  | "make",
  string
>;
declare const FIRST_LOCK: import("../generated/FirstLock").FirstLock;
declare const CAMPAIGN_SIZE: number;
