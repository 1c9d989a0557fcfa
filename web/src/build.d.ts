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
  | "extras"
  | "extrasStyles"
  | "campaign"
  | "lock"
  | "lockStyles"
  | "dialogs"
  | "dialogStyles"
  | "breach"
  | "home"
  | "progress"
  | "make",
  string
>;
declare const FIRST_LOCK: import("../generated/FirstLock").FirstLock;
declare const CAMPAIGN_SIZE: number;
declare const MAX_TITLE: number;
/** The codes of generated boards, and of the keypad. */
declare const USUAL_CODES: string[];
