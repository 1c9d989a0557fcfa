import type { Frame, ToldHint } from "../../../generated/types";
import { giveFocus, hasAttention, reveal } from "../../shared/ui/attention";
import { byId, fill, isGameKey, set } from "../../shared/ui/dom";
import { raiseShield } from "../../shared/ui/guard";
import { toastError } from "../../shared/ui/toast";
import { drawMarks } from "../marks";
import { showReview } from "../overlays";
import type { Session } from "../session";
import type { Stage } from "../stage/stage";
import { HintPanel } from "./hint";
import { keypadPanel } from "./keypad";
import { Notepad } from "./notepad";
import type { Panel, PanelHost } from "./panel";
import { ideasPanel, solutionPanel } from "./solution";

const isLockInView = (): boolean => byId("lock").offsetHeight > 0;

/** The parts that share the dock with the lock: the notes above it, and one panel below. */
export class Panels implements PanelHost {
  private shown: Panel | undefined;
  private frame: Frame | undefined;
  private notepad: Notepad;
  /** The question of the hint that began the What if under way. */
  private question: Frame | undefined;
  /** Whether the notes are open: `undefined` until decided. A wide screen always shows them. */
  private wantsNotes: boolean | undefined;
  /** What had the focus before the panel took it. */
  private opener: Element | null = null;

  constructor(
    private readonly stage: Stage,
    readonly session: Session,
  ) {
    this.notepad = new Notepad(session);
    byId("dock").onkeydown = (event) => {
      if (event.key !== "Escape" || !isGameKey(event)) return;
      if (this.shown) this.close();
      else this.showNotes(false);
    };
    byId("notes").onclick = () => {
      this.showNotes(!this.wantsNotes);
      if (this.wantsNotes) this.notepad.grid.cells[0]?.[0]?.focus();
    };
    byId("hint").onclick = () =>
      this.shown?.name === "hint" ? this.close() : this.open(new HintPanel(this));
    byId("solution").onclick = () => this.openSolution();
  }

  /** Starts afresh for another game. */
  reset(): void {
    this.notepad = new Notepad(this.session);
    this.question = undefined;
    this.showNotes(this.session.screen.isSupposing || undefined);
    this.show(undefined);
  }

  /** The question that began the What if. It replaces the coaching until the What if is decided. */
  get reminder(): string | undefined {
    const { standings } = this.session.screen;
    const isUndecided = standings.includes("open") && !standings.includes("broken");
    return isUndecided ? this.question?.text : undefined;
  }

  suppose(facts: ToldHint["supposed"], question: Frame): void {
    this.close();
    this.question = question;
    this.session.move({ suppose: facts });
  }

  openKeypad(wheel: number): void {
    raiseShield();
    this.open(keypadPanel(this.session, this.stage, wheel, () => this.showLock()));
  }

  async openSolution(): Promise<void> {
    if (this.session.screen.live) return showReview(this.session).catch(toastError);
    const { id } = this.session.screen.lock;
    set(byId("solution"), { "aria-busy": "true" });
    const worked = await this.session.workedSolution().catch(toastError);
    set(byId("solution"), { "aria-busy": false });
    const { lock, ending } = this.session.screen;
    if (worked && ending && lock.id === id) this.open(solutionPanel(this, worked));
  }

  showNotes(isWanted: boolean | undefined): void {
    const hadFocus = byId("notepad").contains(document.activeElement);
    this.wantsNotes = isWanted;
    if (isWanted && this.shown?.name === "keypad") this.show(undefined);
    byId("stage").classList.toggle("noting", !!isWanted);
    set(byId("notes"), { "aria-expanded": `${!!isWanted}` });
    if (hadFocus && !isWanted) giveFocus(byId("notes"));
  }

  /** Opens the notes, unless the player has decided otherwise or they would hide the lock. */
  offerNotes(): void {
    if (this.wantsNotes !== undefined || this.shown) return;
    this.showNotes(true);
    if (!isLockInView()) this.showNotes(false);
  }

  /** Brings the lock into view, unless a hint is open: that has its own button to the lock. */
  offerLock(): void {
    if (this.shown?.name !== "hint") this.uncoverLock();
  }

  /** Makes room for the lock, if it has none. */
  uncoverLock(): void {
    if (!isLockInView()) this.showLock();
  }

  showLock(): void {
    this.close();
    if (isLockInView()) return;
    this.showNotes(false);
    giveFocus(byId("open"));
  }

  draw(): void {
    const { screen } = this.session;
    const name = this.shown?.name;
    if (screen.ending && name !== "ideas" && name !== "solution") {
      // An opened lock must be seen.
      this.showNotes(false);
      this.show(ideasPanel(this));
    } else if (name === "hint" && !screen.offersHints) this.show(undefined);
    if (!screen.isSupposing) this.question = undefined;
    const frame = this.shown?.draw() ?? this.question;
    this.notepad.draw();
    drawMarks(this.stage, this.notepad.grid, screen, frame);
    if (frame !== this.frame) reveal(this.stage.clues[frame?.clues[0] ?? -1]);
    this.frame = frame;
  }

  close(): void {
    if (!this.shown) return;
    raiseShield();
    this.show(undefined);
    this.draw();
    (this.opener as HTMLElement | null)?.focus();
  }

  private open(panel: Panel): void {
    this.opener = document.activeElement;
    this.show(panel);
    this.draw();
    if (hasAttention()) panel.focus();
  }

  private show(panel: Panel | undefined): void {
    const isWalk = panel?.name === "hint" || panel?.name === "solution";
    this.shown = panel;
    fill(byId("panel"), ...(panel?.content ?? []));
    set(byId("stage"), { "data-panel": isWalk ? "walk" : panel?.name });
    set(byId("hint"), { "aria-expanded": `${panel?.name === "hint"}` });
  }
}
