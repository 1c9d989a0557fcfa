import { dayName } from "../shared/calendar";
import { byId, fill, replay, set } from "../shared/dom";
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
  /** The clue that the last try broke, until the next move. */
  private broken: number | undefined;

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
    this.broken = undefined;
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
    const place = level && `${level.chapter.name} ${level.place + 1}/${level.chapter.locks.length}`;
    const where = visit.day === undefined ? place : dayName(visit.day);
    fill(byId("name"), titleOf(visit) || (level?.name ?? NAMES[visit.source]));
    fill(byId("level"), where ? `${where} · ${lock.difficulty}` : lock.difficulty);
  }

  private listen(session: Session): void {
    const { stage } = this;
    let wasOver = !!session.view.ending;
    session.onChange = () => {
      this.broken = undefined;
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
      click: () => cue(CUES.click),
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
    const wrong = session.tryCode(dial);
    if (!wrong) return;
    this.broken = wrong.clue;
    this.draw(session);
    this.stage.rattle();
    this.stage.say(wrong.text, "bad");
    this.stage.clues[wrong.clue]?.scrollIntoView({ block: "nearest" });
    cue(CUES.rattle);
  }

  private draw(session: Session): void {
    const { view } = session;
    drawMarks(this.stage, view);
    for (const [index, clue] of this.stage.clues.entries()) {
      const isCited = !view.ending && view.hint?.clues.includes(index);
      set(clue, { "data-flag": index === this.broken ? "broken" : isCited && "hint" });
    }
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
    if (!view.ending && this.broken === undefined) this.stage.say(coach(session));
  }

  private drawEnding(session: Session): void {
    const { stage } = this;
    for (const [wheel, symbol] of session.view.ending?.answer.entries() ?? [])
      stage.wheels[wheel]?.drum.turnTo(symbol);
    stage.setOpened(true);
    stage.say(result(session, this.campaign));
  }
}
