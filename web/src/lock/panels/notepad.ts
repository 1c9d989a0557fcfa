import type { LockMove } from "../../../generated/types";
import { cue } from "../../shared/device/sound";
import { NotesGrid } from "../../shared/reasoning/notes";
import { button, byId, fill, h, set } from "../../shared/ui/dom";
import { rove } from "../../shared/ui/roving";
import { say } from "../../shared/words/say";
import { CUES } from "../cues";
import type { Session } from "../session";

/** One game's grid of notes, with the tool that crosses off and the line to jot on. */
export class Notepad {
  readonly grid: NotesGrid;
  private readonly crossOff = button({ class: "pill" }, () => this.write("crossOff"));
  private readonly jotting = h("input", {
    "aria-label": say("notes-jotting"),
    placeholder: say("notes-jotting-example"),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    enterkeyhint: "done",
  });
  private readonly bar = h("div", { class: "notes-bar" }, this.crossOff, this.jotting);

  constructor(private readonly session: Session) {
    const grid = new NotesGrid(session.screen.lock);
    const mark = (row: number, column: number): void => {
      const symbol = grid.symbols[row]?.[column] ?? 0;
      this.write({ mark: { symbol, wheel: row ? row - 1 : null } });
    };
    for (const [row, cells] of grid.cells.entries())
      for (const [column, cell] of cells.entries()) cell.onclick = () => mark(row, column);
    rove(grid.cells, mark);
    this.jotting.oninput = () => session.move({ jot: this.jotting.value });
    this.jotting.onkeydown = ({ key }) => {
      if (key === "Enter") this.jotting.blur();
    };
    this.grid = grid;
    fill(byId("notepad"), grid.element, this.bar);
    byId("stage").style.setProperty("--lines", `${grid.lines}`);
  }

  draw(): void {
    const { canCrossOff, jotting, ending } = this.session.screen;
    this.bar.hidden = !!ending;
    fill(this.crossOff, jotting ? say("notes-cross-off") : say("notes-cross-off-obvious"));
    set(this.crossOff, { "aria-disabled": !canCrossOff && "true" });
    set(this.jotting, { hidden: !jotting, maxlength: jotting?.limit });
    if (jotting && jotting.text !== this.jotting.value) this.jotting.value = jotting.text;
  }

  private write(move: LockMove): void {
    const { save } = this.session.screen;
    this.session.move(move);
    if (this.session.screen.save !== save) cue(CUES.pencil);
  }
}
