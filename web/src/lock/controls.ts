// The wheels, the clues and the tools under them, each forwarded as a move.

import { settings } from "../shared/device/settings";
import { cue } from "../shared/device/sound";
import { onceWhole, play } from "../shared/engine/play";
import { tilesOf } from "../shared/reasoning/clue";
import { sharePuzzle } from "../shared/site/sharing";
import { byId, digitOf } from "../shared/ui/dom";
import { toastError } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { CUES } from "./cues";
import { showLiveMenu } from "./live";
import { sound } from "./load-art";
import { showLegend } from "./overlays";
import type { Panels } from "./panels/panels";
import { connectPlacing } from "./placing";
import type { Session } from "./session";
import type { Stage } from "./stage/stage";

/** Which of Undo and Redo a key press means, if any. Text fields keep their own Undo. */
function undoOrRedo(event: KeyboardEvent): "undo" | "redo" | undefined {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey, target } = event;
  if (!(ctrlKey || metaKey) || altKey || (target as Element).closest("dialog, input"))
    return undefined;
  // A keyboard without Latin letters has its shortcuts where an American one does.
  const letter = key > "~" ? code.replace("Key", "") : key.toUpperCase();
  if (letter === "Z") return shiftKey ? "redo" : "undo";
  return letter === "Y" && ctrlKey ? "redo" : undefined;
}

export function connectControls(stage: Stage, panels: Panels, session: Session): void {
  /** The id of the lock whose wheels were last turned. Open on an untouched lock costs no try. */
  let touched: string | undefined;
  /** The lock and code last tried. Trying the same again overrides a warning. */
  let warnedOf: string | undefined;
  stage.events = {
    open(dial) {
      const { lock, isFree, live, vault } = session.screen;
      const isWary = !!live && settings().warns && warnedOf !== `${lock.id}${dial}`;
      const isStrict = !!live && !vault && settings().strict;
      if (touched === lock.id || isFree || stage.wheels.some(({ drum }) => drum.value))
        session.move(
          isStrict ? { tryStrictly: dial } : isWary ? { tryWarily: dial } : { try: dial },
        );
      else stage.say(live ? say("open-untouched-live") : say("open-untouched"));
      warnedOf = `${lock.id}${dial}`;
      touched = lock.id;
    },
    click() {
      touched = session.screen.lock.id;
      sound("click");
    },
    rest: () => session.turnTo(stage.dial),
    tap: (wheel) => panels.openKeypad(wheel),
    type: () => panels.uncoverLock(),
  };
  // A tap on a clue's symbol marks that symbol. A tap on its words ticks the clue off.
  byId("clues").addEventListener("click", ({ target }) => {
    const clue = stage.clues.findIndex((row) => row.contains(target as Node));
    const row = stage.clues[clue];
    if (!row) return;
    const wheel = tilesOf(row).indexOf(target as HTMLElement);
    const symbol = session.screen.lock.clues[clue]?.guess[wheel];
    session.move(symbol === undefined ? { tick: clue } : { mark: { symbol, wheel: null } });
    cue(CUES.pencil);
    if (symbol !== undefined && !session.screen.isFree) panels.offerNotes();
  });
  stage.symbolFor = (event, wheel) => {
    const decomposed = (text: string): string => text.normalize("NFD");
    const { key } = event;
    const symbol = play("typedSymbol", {
      spellings: [key, key.toUpperCase(), key.toLowerCase()].map(decomposed),
      digit: digitOf(event),
      alphabet: session.screen.lock.alphabet.map(decomposed),
      wheel: stage.wheels[wheel]?.symbols ?? [],
    });
    return symbol ?? -1;
  };
  connectPlacing(stage, session);
  addEventListener("keydown", (event) => {
    const move = undoOrRedo(event);
    if (!move) return;
    event.preventDefault();
    session.move(move);
  });
  for (const [id, move] of [
    ["undo", "undo"],
    ["redo", "redo"],
    ["what-if", "whatIf"],
    ["keep", "keep"],
    ["discard", "discard"],
  ] as const)
    byId(id).onclick = () => session.move(move);
  byId("again").onclick = () =>
    session.screen.live ? showLiveMenu().catch(toastError) : session.move("playAgain");
  byId("legend").onclick = () => showLegend(session.screen).catch(toastError);
  byId("share").onclick = () => onceWhole(() => sharePuzzle(session.sharing()));
}
