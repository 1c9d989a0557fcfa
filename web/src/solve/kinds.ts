// What the player has, and the ways to bring each kind of puzzle in.

import { button, byId, fill, set } from "../shared/ui/dom";
import { row } from "../shared/ui/parts";
import { say } from "../shared/words/say";
import { open, refuseInput } from "./actions";
import { readPicture, startBoard } from "./board/actions";
import { revealBoard } from "./board/view";
import { watchButtons } from "./board/watching";
import { EXAMPLES } from "./examples";
import { acceptFiles } from "./files";
import { startRiddle } from "./riddle/actions";
import { gameForm } from "./riddle/live";
import { addClue } from "./riddle/view";
import { isGame, type Kind, NO_WORK, state, update } from "./state";

const KINDS: Kind[] = ["riddle", "game", "board"];

let starters: Record<Kind, HTMLElement> | undefined;
let drawn: Kind | null = null;

function tapInRiddle(takesFocus: boolean): void {
  startRiddle(takesFocus);
  addClue(takesFocus);
}

function tapInBoard(): void {
  startBoard();
  revealBoard();
}

function choose(kind: Kind): void {
  // A game's button also begins the next game.
  if (kind === state.kind && kind !== "game") return;
  open(NO_WORK);
  update({ kind });
}

export function connectKinds(): void {
  const choosePicture = acceptFiles({
    picture: (file) => readPicture(file, () => tapInRiddle(false)),
    text: (text) => open({ ...NO_WORK, text }),
    failure: refuseInput,
  });
  starters = {
    riddle: row(button({ class: "plain" }, () => tapInRiddle(true), say("solve-tap-riddle"))),
    game: gameForm(),
    board: row(
      button({ class: "strong" }, choosePicture, say("solve-choose-picture")),
      ...watchButtons(),
      button({ class: "plain" }, tapInBoard, say("solve-tap-board")),
    ),
  };
  for (const kind of KINDS) byId(kind).onclick = () => choose(kind);
}

export function drawKind(): void {
  const { kind, work, problem } = state;
  const hasWork = !!(work.text || work.riddle || work.board || problem);
  set(byId("intake"), { "data-kind": kind, "data-busy": hasWork });
  byId("asking").classList.toggle("unseen", hasWork);
  // A game goes on by taps.
  byId("bringing").hidden = !!work.riddle && isGame(work.riddle);
  byId("examples").hidden = hasWork && work.origin !== "example";
  if (!kind || kind === drawn) return;
  drawn = kind;
  for (const other of KINDS) byId(other).ariaPressed = `${other === kind}`;
  fill(byId("prompt"), say("solve-prompt", { kind }));
  fill(byId("starters"), starters?.[kind]);
  const examples = EXAMPLES[kind].map(({ label, text }) =>
    button({}, () => open({ ...NO_WORK, text, origin: "example" }), label),
  );
  fill(byId("examples"), examples.length > 0 && say("solve-examples"), ...examples);
}
