import { dayName } from "../shared/calendar";
import { byId, fill, h, replay, set } from "../shared/dom";
import { loadExtras, withExtras } from "../shared/extras";
import { forbidsHints, titleOf } from "../shared/link";
import { cue } from "../shared/sound";
import { toastError } from "../shared/toast";
import type { Campaign } from "./campaign";
import { coach } from "./coach";
import { CUES } from "./cues";
import { drawMarks } from "./marks";
import { showLegend, showSolution } from "./overlays";
import { Panels } from "./panels/panels";
import { result } from "./result";
import type { Session } from "./session";
import type { Stage } from "./stage/stage";

const NAMES = { pack: "Padlock", daily: "Daily lock", endless: "Endless", link: "Linked lock" };

/** Connects the stage and the tools around it to the session that is being played. */
export class Table {
  session: Session | undefined;
  private readonly panels: Panels;
  /** Until a wheel turns, a press of Open is more likely curiosity than an answer. */
  private isUntouched = true;

  constructor(
    private readonly stage: Stage,
    private readonly campaign: Campaign,
  ) {
    this.panels = new Panels(stage);
  }

  /** With `keepStage`, the lock is on show already and its wheels may be turning. */
  seat(session: Session, keepStage: boolean): void {
    const { stage } = this;
    const { lock, visit } = session;
    const hadFocus = document.activeElement === byId("next");
    if (this.session?.visit.id !== visit.id) this.session?.leave();
    this.session = session;
    this.isUntouched = true;
    if (!keepStage) {
      stage.show(lock);
      for (const [wheel, symbol] of session.view.dial.entries())
        stage.wheels[wheel]?.drum.reset(symbol);
    }
    this.drawHeading();
    this.listen(session);
    this.panels.seat(session);
    this.draw(session);
    if (session.view.ending) this.drawEnding(session);
    if (hadFocus) stage.clues[0]?.focus();
  }

  drawHeading(): void {
    if (!this.session) return;
    const { level, lock, visit } = this.session;
    const where = visit.day === undefined ? level?.chapter.name : dayName(visit.day);
    const place = level ? ` ${level.place + 1}/${level.chapter.locks.length}` : "";
    fill(byId("name"), titleOf(visit) || (level?.name ?? NAMES[visit.source]));
    fill(
      byId("level"),
      where && h("span", {}, where),
      `${where ? `${place} · ` : ""}${lock.difficulty}`,
    );
  }

  private listen(session: Session): void {
    const { stage } = this;
    let wasOver = !!session.view.ending;
    session.onChange = () => {
      this.draw(session);
      if (session.view.ending && !wasOver) {
        wasOver = true;
        this.drawEnding(session);
        cue(CUES.spring);
        byId("next").focus();
        if (session.rival) withExtras((extras) => extras.compareLater(session.finished));
      }
    };
    stage.events = {
      open: (dial) => this.tryCode(session, dial),
      click: () => {
        this.isUntouched = false;
        cue(CUES.click);
      },
      rest: () => session.turnTo(stage.dial),
      tap: (wheel) => this.panels.openKeypad(wheel),
    };
    for (const [index, clue] of stage.clues.entries()) {
      clue.onclick = ({ target }) => {
        const { symbol } = (target as HTMLElement).dataset;
        session.act((game) => (symbol ? game.mark(Number(symbol)) : game.tick(index)));
        cue(CUES.pencil);
      };
    }
    byId("undo").onclick = () => session.act((game) => game.undo());
    byId("legend").onclick = () => showLegend(session.lock).catch(toastError);
    fill(byId("share"), session.rival ? "Compare" : "Share");
    byId("share").onclick = () =>
      loadExtras().then((extras) => extras.sharePuzzle(session.finished), toastError);
    byId("solution").onclick = async () => {
      set(byId("solution"), { "aria-busy": "true" });
      await showSolution(session.lock).catch(toastError);
      set(byId("solution"), { "aria-busy": false });
    };
  }

  private tryCode(session: Session, dial: number[]): void {
    if (this.isUntouched && !dial.some(Boolean) && !session.level?.tutorial) {
      this.isUntouched = false;
      this.stage.say("Turn the wheels first: a wrong code halves the points. Or press Open again.");
      return;
    }
    const before = session.view.points;
    const wrong = session.tryCode(dial);
    if (!wrong) return;
    const lost = before - session.view.points;
    this.flagClues(session, wrong.clue);
    this.stage.rattle();
    this.stage.say(lost ? `${wrong.text} −${lost}\u00a0pts` : wrong.text, "bad");
    this.stage.clues[wrong.clue]?.scrollIntoView({ block: "nearest" });
    cue(CUES.rattle);
  }

  private draw(session: Session): void {
    const { view } = session;
    drawMarks(this.stage, view);
    this.flagClues(session);
    const points = byId("points");
    const worth = `${view.points} pts`;
    if (points.textContent && points.textContent !== worth) replay(points, "drop");
    fill(points, worth);
    for (const id of ["notes", "hint", "undo"])
      set(byId(id), { hidden: !!view.ending, disabled: false });
    if (forbidsHints(session.visit)) byId("hint").hidden = true;
    for (const id of ["solution", "share", "next"]) set(byId(id), { hidden: !view.ending });
    set(byId("undo"), { "aria-disabled": !view.canUndo && "true" });
    this.panels.draw();
    if (!view.ending) this.stage.say(coach(session));
  }

  /** Marks the clues that the hint cites, and the one that a try has just broken. */
  private flagClues({ view }: Session, broken?: number): void {
    for (const [index, clue] of this.stage.clues.entries()) {
      const isCited = !view.ending && view.hint?.clues.includes(index);
      set(clue, { "data-flag": index === broken ? "broken" : isCited && "hint" });
    }
  }

  private drawEnding(session: Session): void {
    const { stage } = this;
    for (const [wheel, symbol] of session.view.ending?.answer.entries() ?? [])
      stage.wheels[wheel]?.drum.turnTo(symbol);
    stage.setOpened(true);
    stage.say(result(session, this.campaign));
  }
}
