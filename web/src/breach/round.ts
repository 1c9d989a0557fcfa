import type { BoardView } from "../../generated/BoardView";
import type { Brag } from "../../generated/Brag";
import { afterPaint, byId } from "../shared/dom";
import { loadExtras, withExtras } from "../shared/extras";
import { type Link, termsOf, titleOf } from "../shared/link";
import { sentence } from "../shared/messages";
import { progress, rivalIn } from "../shared/results";
import { cue } from "../shared/sound";
import { toastError } from "../shared/toast";
import type { Routes } from "./app";
import type { Arcade, Place } from "./arcade";
import { Clock } from "./clock";
import { advise, say } from "./coach";
import { connectControls } from "./controls";
import { cover, setCovered } from "./cover";
import { CUES, cueFor } from "./cues";
import { drawDebrief } from "./debrief";
import { fly } from "./effects";
import { drawEnded, drawFrame, drawName } from "./frame";
import { Matrix } from "./matrix";
import { clearPaths } from "./paths";
import { announce, spokenBuffer, spokenChange } from "./speech";
import { Tray } from "./tray";

/** One board on the screen: each move goes to the engine, and its outcome to the parts. */
export class Round {
  board: BoardView;
  readonly clock: Clock;
  isPaused = false;
  private readonly matrix: Matrix;
  private readonly tray: Tray;
  private readonly link: Link;
  private readonly rival: Brag | undefined;
  private readonly isNewcomer = progress().isNewToBreach;
  private readonly life = new AbortController();

  /** With `isReturn`, the board was under way before this page saw it. */
  constructor(
    private readonly arcade: Arcade,
    private readonly routes: Routes,
    isReturn: boolean,
  ) {
    this.board = arcade.view.board as BoardView;
    const { board } = this;
    this.link = arcade.link;
    this.rival = rivalIn(this.link);
    this.tray = new Tray(board, termsOf(this.link, "name"), (code) => this.matrix.seek(code));
    this.matrix = new Matrix(board, {
      pick: (place) => this.pick(place),
      aim: (place) => this.tray.preview(place && board.grid[place[0]]?.[place[1]]),
    });
    this.clock = new Clock(board, (elapsed) => this.tellTime(elapsed));
    connectControls(this, routes.lobby, this.life.signal);
    this.isPaused = !board.outcome && (board.mode === "daily" || (isReturn && board.clockRuns));
    setCovered(false);
    drawName(board, titleOf(this.link));
    this.draw();
    this.drawEnding(false);
    if (this.isPaused) this.cover();
    else if (!board.outcome) this.matrix.focus();
  }

  /** Stops the clock and covers the board. */
  pause(): void {
    if (this.isPaused || this.board.outcome) return;
    this.clock.stop();
    this.tellTime(this.clock.elapsed);
    if (!this.board.outcome) this.cover();
  }

  togglePause(): void {
    if (!this.isPaused) {
      this.pause();
      return;
    }
    this.uncover();
    this.draw();
    this.matrix.focus();
  }

  undo(): void {
    const picks = this.board.path.length;
    this.arcade.act((game) => game.undo());
    if (this.arcade.view.board?.path.length === picks) return;
    this.draw();
    this.drawEnding(false);
    this.matrix.focus();
    announce(`Taken back. ${spokenBuffer(this.board)}`);
  }

  hint(): void {
    if (!this.board.offersHints || this.board.outcome) return;
    const wasScored = this.board.mode !== "practice";
    const next = this.arcade.hint();
    this.draw();
    drawName(this.board, titleOf(this.link));
    if (next) {
      const price = wasScored ? " This is practice now." : "";
      say({ text: `Try row ${next[0] + 1}, column ${next[1] + 1}.${price}` });
      this.matrix.show(this.board, next);
      this.matrix.focus(next);
    }
    announce(byId("word").textContent ?? "");
  }

  close(): void {
    this.clock.stop();
    this.life.abort();
  }

  private cover(): void {
    this.isPaused = true;
    const giveUp = (): void => {
      this.uncover();
      this.arcade.act((game) => game.giveUp());
      this.drawMove();
    };
    const board = this.arcade.view.board as BoardView;
    cover(board, { lift: () => this.togglePause(), giveUp, leave: this.routes.lobby });
  }

  private uncover(): void {
    this.isPaused = false;
    setCovered(false);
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
      say({ text: sentence(refusal), tone: "bad" });
      announce(sentence(refusal));
      cue(CUES.refused);
      return;
    }
    this.drawMove();
    if (refusal) return;
    const news = `${spokenChange(before, this.board)} ${byId("word").textContent}`;
    afterPaint(() => {
      fly(this.matrix.cell(place), this.tray.slot(before.path.length));
      announce(news);
    });
  }

  /** Draws what the engine has just done, with its sound. */
  private drawMove(): void {
    const before = this.board;
    this.draw();
    cue(cueFor(before, this.board));
    // The debrief solves the board and lays the page out anew. The pick itself shows first.
    if (this.board.outcome) afterPaint(() => this.life.signal.aborted || this.drawEnding(true));
  }

  private draw(): void {
    this.board = this.arcade.view.board as BoardView;
    const { board } = this;
    const advice = advise(board, this.arcade, this.isNewcomer);
    this.tray.show(board);
    this.matrix.show(board, advice.ring);
    this.clock.show(board, this.isPaused);
    say(advice);
    drawFrame(board, this.arcade.view);
  }

  private drawEnding(isFresh: boolean): void {
    const { board, link, rival } = this;
    const debrief = board.outcome && this.arcade.debrief();
    drawEnded(board);
    clearPaths();
    if (!debrief?.brag) return;
    const finished = { puzzle: board, link, own: debrief.brag, rival };
    drawDebrief(board, debrief, this.arcade.view.run, {
      ...this.routes,
      undo: () => this.undo(),
      share: () => loadExtras().then((extras) => extras.sharePuzzle(finished), toastError),
      shareLabel: rival ? "Compare" : "Share",
    });
    if (isFresh && rival) withExtras((extras) => extras.compareLater(finished));
  }
}
