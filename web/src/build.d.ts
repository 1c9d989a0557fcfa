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
/** Like `CATALOGUES`, with only the messages that one game's first visit needs. */
declare const DOOR_WORDS: Record<string, string>;
/** How the name of each language's `first-words` ends. */
declare const FIRST_WORDS: string;
/** Within a `first-words` script: the translation of each English phrase of the first lock. */
declare const FIRST_PHRASES: Record<string, string>;
/** The code of each language. */
declare const LANGUAGES: string[];
declare const BUILT: import("../generated/types").Constants;

/** An imported SVG file is its markup. */
declare module "*.svg" {
  const markup: string;
  export default markup;
}
