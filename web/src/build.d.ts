// Constants that the site's build fills in.

/** File names within `assets/`. */
declare const ASSETS: Record<
  | "play"
  | "lockDoor"
  | "boardDoor"
  | "hintDoor"
  | "tools"
  | "worker"
  | "screen"
  | "screenWorker"
  | "watchWorker"
  | "screenView"
  | "solve"
  | "extras"
  | "extrasStyles"
  | "lock"
  | "lockStyles"
  | "dialogs"
  | "dialogStyles"
  | "art"
  | "artStyles"
  | "pins"
  | "pinStyles"
  | "breach"
  | "breachLate"
  | "breachLateStyles"
  | "home"
  | "progress"
  | "make"
  | "hunt"
  | "textFace"
  | "boldFace"
  | "brassFace"
  | "terminalFace"
  | "faceCredit"
  | "wordCredit",
  string
>;

/** The same, for each typeface that has Cyrillic letters. */
declare const CYRILLIC_FACES: string[];
/** The path of each month's table of daily locks, by a month such as "2031-04". */
declare const DAILIES: Record<string, string>;
/** The file within `assets/` that has all of a language, by its code. */
declare const CATALOGUES: Record<string, string>;
/** In a game's own bundle: the same with just the messages that it and its door need. */
declare const DOOR_WORDS: Record<string, string>;
/** How the name of each language's `first-words` ends. */
declare const FIRST_WORDS: string;
/** In one of those: that language for each English phrase of the first lock and its page. */
declare const FIRST_PHRASES: Record<string, string>;
/** The code of each language. */
declare const LANGUAGES: string[];
declare const BUILT: import("../generated/types").Constants;

/** Its markup. */
declare module "*.svg" {
  const markup: string;
  export default markup;
}
