// Marking a clue's symbol as in its place or not, from the clue itself. The choice comes up when
// a symbol is held, right-clicked or ringed.

import { cue } from "../shared/device/sound";
import { tilesOf } from "../shared/reasoning/clue";
import { button, byId, h, set } from "../shared/ui/dom";
import { say } from "../shared/words/say";
import { CUES } from "./cues";
import type { Session } from "./session";
import type { Stage } from "./stage/stage";

const HOLD_MS = 400;

interface Spot {
  row: HTMLElement;
  tile: HTMLElement;
  wheel: number;
  symbol: number;
}

export function connectPlacing(stage: Stage, session: Session): void {
  const list = byId("clues");
  let open: { tile: HTMLElement; choice: HTMLElement } | undefined;
  let holding: ReturnType<typeof setTimeout> | undefined;
  let wasHeld = false;

  const spotAt = ({ target }: Event): Spot | undefined => {
    const { lock, ending } = session.screen;
    for (const [index, row] of stage.clues.entries()) {
      const tile = target as HTMLElement;
      const wheel = tilesOf(row).indexOf(tile);
      const symbol = lock.clues[index]?.guess[wheel];
      if (symbol !== undefined && !ending) return { row, tile, wheel, symbol };
    }
    return undefined;
  };
  const noteAt = ({ wheel, symbol }: Spot) => session.screen.notes[wheel + 1]?.[symbol];
  const close = (): void => {
    open?.choice.remove();
    if (open) set(open.tile, { "data-held": false });
    open = undefined;
  };
  const offer = (spot: Spot): void => {
    close();
    const { row, tile, wheel, symbol } = spot;
    if (noteAt(spot)?.isPinned) return;
    const option = (isThere: boolean, label: string): HTMLElement => {
      const isMarked = noteAt(spot)?.mark === (isThere ? "in" : "out");
      const place = (): void => {
        close();
        session.move({ place: { isThere, wheel, symbol } });
        cue(CUES.pencil);
      };
      return button({ "aria-pressed": `${isMarked}` }, place, label);
    };
    const name = { symbol: session.screen.lock.alphabet[symbol] ?? "", wheel: wheel + 1 };
    const choice = h(
      "div",
      { class: "placing", role: "group", "aria-label": say("notes-place", name) },
      option(true, say("notes-in-place")),
      option(false, say("notes-not-here")),
    );
    row.after(choice);
    set(tile, { "data-held": true });
    open = { tile, choice };
  };
  const hold = (spot: Spot): void => {
    wasHeld = true;
    offer(spot);
  };

  addEventListener("pointerdown", (event) => {
    if (!open?.choice.contains(event.target as Node)) close();
    const spot = spotAt(event);
    wasHeld = false;
    clearTimeout(holding);
    if (spot) holding = setTimeout(hold, HOLD_MS, spot);
  });
  for (const type of ["pointerup", "pointercancel"])
    addEventListener(type, () => clearTimeout(holding));
  addEventListener("keydown", (event) => {
    wasHeld = false;
    if (event.key !== "Tab" && !open?.choice.contains(event.target as Node)) close();
  });
  list.oncontextmenu = (event) => {
    const spot = spotAt(event);
    if (spot) hold(spot);
    return !spot;
  };
  // Letting go of a held symbol is no tap on it.
  list.addEventListener("click", (event) => wasHeld && event.stopPropagation(), true);
  list.onclick = (event) => {
    const spot = spotAt(event);
    if (!spot || session.screen.notes[0]?.[spot.symbol]?.mark !== "in") return;
    // After a mere tap the choice may cover only the clue's words, and a long guess has none.
    const hasRoom = !!spot.row.querySelector<HTMLElement>(".brief")?.offsetWidth;
    if (hasRoom && noteAt(spot)?.mark === "blank") offer(spot);
  };
}
