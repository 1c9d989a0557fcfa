import type { BoardView } from "../../generated/BoardView";
import { afterPaint, button, byId, fill, h, isGameKey, set } from "../shared/dom";
import { sentence } from "../shared/messages";
import { progress } from "../shared/saves";
import { type Cue, cue } from "../shared/sound";
import type { Routes } from "./app";
import type { Arcade, Place } from "./arcade";
import { Clock } from "./clock";
import { lesson } from "./coach";
import { CUES } from "./cues";
import { drawDebrief } from "./debrief";
import { fly, glide } from "./effects";
import { Matrix } from "./matrix";
import { drawPaths } from "./paths";
import { announce, spokenBuffer, spokenChange, spokenDaemon, spokenLine } from "./speech";
import { Tray } from "./tray";

/** One board on the screen, from its deal to its debrief. */
export class Round {
  private board: BoardView;
  private readonly matrix: Matrix;
  private readonly tray: Tray;
  private readonly clock: Clock;
  private readonly isLesson = progress().isNewToBreach;
  private readonly listeners = new AbortController();
  private isPaused = false;

  /** With `isReturn`, the board was under way before the page loaded. */
  constructor(
    private readonly arcade: Arcade,
    private readonly routes: Routes,
    isReturn: boolean,
  ) {
    this.board = arcade.view.board as BoardView;
    const { board } = this;
    this.tray = new Tray(board, (code) => this.matrix.seek(code));
    this.matrix = new Matrix(board, {
      pick: (place) => this.pick(place),
      aim: (place) => this.tray.preview(place && board.grid[place[0]]?.[place[1]]),
    });
    this.clock = new Clock(board, (elapsed) => this.tellTime(elapsed));
    fill(byId("mode"), board.tier ? `${board.mode} · tier ${board.tier}` : board.mode);
    byId("counters").hidden = board.mode !== "endless";
    this.listen();
    this.cover(false);
    this.draw();
    if (isReturn && board.clockRuns) this.pause();
    else if (!board.outcome) this.matrix.focus();
  }

  /** Stops the clock and covers the board. */
  pause(): void {
    if (this.isPaused || this.board.outcome) return;
    this.clock.stop();
    this.tellTime(this.clock.elapsed);
    if (!this.board.outcome) this.cover(true);
  }

  close(): void {
    this.clock.stop();
    this.listeners.abort();
  }

  private listen(): void {
    const { signal } = this.listeners;
    const pauseIfTimed = () => this.clock.isRunning && this.pause();
    document.addEventListener("visibilitychange", () => document.hidden && pauseIfTimed(), {
      signal,
    });
    addEventListener("pagehide", pauseIfTimed, { signal });
    document.addEventListener("keydown", (event) => isGameKey(event) && this.press(event), {
      signal,
    });
    byId("menu").onclick = () => (this.board.outcome ? this.routes.lobby() : this.togglePause());
    byId("undo").onclick = () => this.undo();
    byId("hint").onclick = () => this.hint();
  }

  private press(event: KeyboardEvent): void {
    const { board } = this;
    const anyTime: Record<string, () => void> = {
      p: () => this.togglePause(),
      escape: () => this.togglePause(),
      t: () => announce(this.clock.spoken),
    };
    const inPlay: typeof anyTime = {
      l: () => announce(spokenLine(board)),
      b: () => announce(spokenBuffer(board)),
      d: () => announce(board.daemons.map(spokenDaemon).join(" ")),
      u: () => this.undo(),
      h: () => this.hint(),
    };
    const key = event.key.toLowerCase();
    (anyTime[key] ?? (this.isPaused ? undefined : inPlay[key]))?.();
  }

  private togglePause(): void {
    if (!this.isPaused) {
      this.pause();
      return;
    }
    this.cover(false);
    this.draw();
    this.matrix.focus();
  }

  private cover(isPaused: boolean): void {
    this.isPaused = isPaused;
    byId("game").classList.toggle("paused", isPaused);
    byId("cover").hidden = !isPaused;
    if (!isPaused) return;
    const giveUp = (): void => {
      this.cover(false);
      this.arcade.act((game) => game.giveUp());
      this.drawMove();
    };
    const resume = button({ class: "key main" }, () => this.togglePause(), "Resume");
    fill(
      byId("cover"),
      h("h2", {}, "Paused"),
      resume,
      button({ class: "key" }, giveUp, "Give up"),
      button({ class: "key" }, () => this.routes.lobby(), "Other modes"),
    );
    resume.focus();
  }

  private tellTime(elapsed: number): void {
    this.arcade.act((game) => game.tick(elapsed));
    if (this.arcade.view.board?.outcome) this.drawMove();
  }

  private pick(place: Place): void {
    if (this.board.outcome) return;
    const before = this.board;
    const refusal = this.arcade.act((game) => game.pick(...place, this.clock.elapsed));
    if (refusal && !this.arcade.view.board?.outcome) {
      this.matrix.nudge();
      this.say(sentence(refusal), "bad");
      announce(sentence(refusal));
      cue(CUES.refused);
      return;
    }
    this.drawMove();
    if (refusal) return;
    afterPaint(() => fly(this.matrix.cell(place), this.tray.slot(before.path.length)));
    announce(
      `${spokenChange(before, this.board)} ${this.board.outcome ? "" : byId("word").textContent}`,
    );
  }

  private undo(): void {
    if (this.board.mode !== "practice" || !this.board.path.length) return;
    this.arcade.act((game) => game.undo());
    this.draw();
    this.matrix.focus();
    announce(`Taken back. ${spokenBuffer(this.board)}`);
  }

  private hint(): void {
    const next = this.board.mode === "practice" && this.arcade.wayToWin()?.[this.board.path.length];
    if (!next) return;
    this.matrix.show(this.board, next);
    this.say(`Try row ${next[0] + 1}, column ${next[1] + 1}.`);
    announce(byId("word").textContent ?? "");
    this.matrix.focus(next);
  }

  /** Draws what the engine has just done, with its sound. */
  private drawMove(): void {
    const before = this.board;
    this.draw();
    cue(cueFor(before, this.board));
  }

  private say(text: string, tone?: "bad"): void {
    fill(byId("word"), text);
    set(byId("word"), { "data-tone": tone });
  }

  private draw(): void {
    const { run } = this.arcade.view;
    this.board = this.arcade.view.board as BoardView;
    const { board } = this;
    const isPractice = board.mode === "practice";
    const way =
      (isPractice || this.isLesson) && !board.outcome ? this.arcade.wayToWin() : undefined;
    this.tray.show(board);
    this.matrix.show(
      board,
      this.isLesson && board.path.length < 3 ? way?.[board.path.length] : undefined,
    );
    if (board.clockRuns) this.clock.start();
    else this.clock.stop(board.elapsedMs);
    glide(byId("score"), run.score);
    glide(byId("cracked"), run.cracked);

    if (isPractice && way === null) this.say("No win is left. Undo to find one.", "bad");
    else if (this.isLesson) this.say(lesson(board, !!way));
    else this.say(board.limitMs && !board.clockRuns ? "The clock starts at your first pick." : "");
    for (const id of ["undo", "hint"]) set(byId(id), { hidden: !isPractice });
    set(byId("menu"), { "aria-label": board.outcome ? "Other modes" : "Pause" });
    set(byId("menu-icon"), { d: board.outcome ? "M4 6h16M4 12h16M4 18h16" : "M9 5v14m6-14v14" });
    this.drawEnding();
  }

  private drawEnding(): void {
    const { board } = this;
    const { classList } = byId("game");
    classList.toggle("ended", !!board.outcome);
    classList.toggle("won", board.outcome === "won");
    classList.toggle("lost", !!board.outcome && board.outcome !== "won");
    set(byId("foot"), { hidden: !!board.outcome });
    set(byId("debrief"), { hidden: !board.outcome });
    const debrief = board.outcome && this.arcade.debrief();
    drawPaths(board, debrief);
    if (debrief) drawDebrief(board, debrief, this.arcade.view.run, this.routes, () => this.undo());
  }
}

function cueFor(before: BoardView, after: BoardView): Cue {
  const became = (state: string): boolean =>
    after.daemons.some(
      (daemon, index) => daemon.state === state && before.daemons[index]?.state !== state,
    );
  if (after.outcome) return after.outcome === "won" ? CUES.won : CUES.lost;
  if (became("failed")) return CUES.failed;
  return became("uploaded") ? CUES.uploaded : CUES.pick;
}
