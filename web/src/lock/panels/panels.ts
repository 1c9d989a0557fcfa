import { byId, fill, isGameKey, set } from "../../shared/ui/dom";
import { raiseShield } from "../../shared/ui/guard";
import type { Session } from "../session";
import type { Stage } from "../stage/stage";
import { hintPanel } from "./hint";
import { keypadPanel } from "./keypad";
import { notesPanel } from "./notes";

export interface Panel {
  name: "notes" | "hint" | "keypad";
  content: HTMLElement[];
  draw(): void;
  focus(): void;
}

/** The layout has the same condition: there is room for a panel under the lock. */
const roomy = matchMedia(
  "(min-aspect-ratio: 5 / 4) and (min-width: 900px) and (min-height: 700px)",
);

/** Shows one panel at a time: in the lock's place, or under it where there is room. */
export class Panels {
  private shown: Panel | undefined;
  /** What had the focus before the panel took it. */
  private opener: Element | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly session: Session,
  ) {
    roomy.onchange = () => this.reset();
    byId("panel").onkeydown = (event) => {
      if (event.key === "Escape" && isGameKey(event)) this.close();
    };
    const toggle = (name: Panel["name"], make: (session: Session) => Panel) => () => {
      if (this.shown?.name === name && !roomy.matches) this.close();
      else this.open(make(session));
    };
    byId("notes").onclick = toggle("notes", notesPanel);
    byId("hint").onclick = toggle("hint", hintPanel);
  }

  reset(): void {
    this.show(undefined);
  }

  openKeypad(wheel: number): void {
    raiseShield();
    this.open(keypadPanel(this.session, this.stage, wheel, () => this.close()));
  }

  draw(): void {
    const { ending, offersHints } = this.session.screen;
    // An opened lock must be seen.
    if (ending || (this.shown?.name === "hint" && !offersHints)) this.reset();
    else this.shown?.draw();
  }

  private open(panel: Panel): void {
    this.opener = document.activeElement;
    this.show(panel);
    panel.focus();
  }

  private close(): void {
    raiseShield();
    this.show(undefined);
    (this.opener as HTMLElement | null)?.focus();
  }

  /** With room to spare, the notes show whenever nothing else does. */
  private show(panel: Panel | undefined): void {
    this.shown = panel ?? (roomy.matches ? notesPanel(this.session) : undefined);
    const { shown } = this;
    fill(byId("panel"), ...(shown?.content ?? []));
    byId("panel").hidden = !shown;
    this.stage.isCovered = !!shown && !roomy.matches;
    byId("dock").classList.toggle("covered", this.stage.isCovered);
    for (const name of ["notes", "hint"])
      set(byId(name), { "aria-expanded": `${shown?.name === name}` });
    shown?.draw();
  }
}
