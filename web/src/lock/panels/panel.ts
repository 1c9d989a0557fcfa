import type { Frame, ToldHint } from "../../../generated/types";
import { button } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import type { Session } from "../session";

/** What shows under the lock. */
export interface Panel {
  name: "hint" | "solution" | "keypad" | "ideas";
  content: HTMLElement[];
  /** Gives the frame to draw on the clues and notes, if it has one. */
  draw(): Frame | undefined;
  focus(): void;
}

export interface PanelHost {
  readonly session: Session;
  /** Redraws after a change that is only in the panel, and not in the game. */
  draw(): void;
  close(): void;
  /** Closes the panel, and whatever else leaves the lock no room. */
  showLock(): void;
  /** Closes the panel for a What if, which starts from these facts and keeps the question up. */
  suppose(facts: ToldHint["supposed"], question: Frame): void;
}

export function closeButton(host: PanelHost): HTMLElement {
  return button({ "aria-label": say("site-close") }, () => host.close(), "✕");
}
