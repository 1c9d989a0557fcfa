// The board side of the page: text, taps and pictures all become an entry, which is solved.

import type { BoardWarning } from "../../../generated/BoardWarning";
import type { SightingView } from "../../../generated/SightingView";
import type { TypedBoard } from "../../../generated/TypedBoard";
import { fill, h, isGameKey } from "../../shared/dom";
import { askLatest } from "../../shared/live";
import { messageOf, NOT_DOWNLOADED, sentence } from "../../shared/messages";
import { read, write } from "../../shared/storage";
import { callTool } from "../../shared/tools";
import type { Desk, Example, Solver } from "../desk";
import { blank, type Entry, erase, firstGap, isAt, type Place, put, resized, typed } from "./entry";
import { acceptFiles } from "./files";
import { keepingFocus } from "./focus";
import type * as Pictures from "./picture/view";
import { cautions, switches } from "./switches";
import { daemonList, headline, keypad, matrix, type Scene, steps, type Taps } from "./terminal";

export const BOARD_EXAMPLES: Example[] = [
  {
    label: "a Breach board",
    text: "1C BD 55 E9 55\nE9 1C 1C BD 55\nBD 55 E9 1C BD\n55 E9 BD 55 1C\n1C 1C 55 BD E9\n\nBD 55\n55 E9 1C\n1C 1C BD\nBuffer: 7",
  },
  {
    label: "first letters only",
    text: "buffer 6\n7e1b5f\n51fe7b\nb751e1\ne5b7f5\n1fe517\n5b7e1e\n\n1b7\n7ef\n55e1",
  },
];

const BUFFER_KEY = "solve.buffer";

export function boardSolver(desk: Desk): Solver {
  const scene: Scene = {
    entry: blank(0, null),
    best: null,
    warnings: [],
    unwanted: new Set(),
    byPriority: false,
  };
  let problem = "";
  let solvedText = "";
  /** The picture's doubts, which outlast each solving until their codes are confirmed. */
  let doubts: BoardWarning[] = [];
  let pictures: typeof Pictures | undefined;
  const notices = h("section", { class: "card stack", "aria-label": "Things to check" });
  const [status, parts] = [h("h2", { "aria-live": "polite" }), h("div", { class: "stack" })];
  const terminal = h(
    "section",
    { class: "terminal terminal-palette stack", "aria-label": "Board" },
    status,
    parts,
  );

  const taps: Taps = {
    select(place) {
      scene.entry.cursor = place;
      draw();
      reveal();
    },
    key(code) {
      if (scene.entry.cursor) correct(scene.entry.cursor, code);
    },
    erase() {
      const { entry } = scene;
      const count = entry.daemons.length;
      if (entry.cursor) erase(entry, entry.cursor);
      if (entry.daemons.length < count) scene.unwanted.clear();
      // The codes after it have moved up.
      doubts = doubts.filter(({ place }) => place && place[0] < entry.grid.length);
      changed();
    },
    toggle(daemon) {
      if (!scene.unwanted.delete(daemon)) scene.unwanted.add(daemon);
      solve();
    },
    resize: (side) => begin(resized(scene.entry, side)),
    setBuffer(buffer) {
      scene.entry.buffer = buffer;
      write(BUFFER_KEY, `${buffer}`);
      changed();
    },
    setGoal(byPriority) {
      scene.byPriority = byPriority;
      solve();
    },
  };

  function correct(place: Place, code: string): void {
    put(scene.entry, place, code);
    doubts = doubts.filter((doubt) => !isAt(doubt.place, ...place));
    scene.entry.cursor ??= doubts[0]?.place ?? null;
    changed();
  }

  function begin(entry: Entry, newDoubts: BoardWarning[] = []): void {
    [scene.entry, scene.warnings, doubts] = [entry, newDoubts, newDoubts];
    scene.unwanted.clear();
    changed();
  }

  function changed(): void {
    const text = firstGap(scene.entry) ? "" : typed(scene.entry);
    [scene.best, problem] = [null, ""];
    desk.rewrite(text);
    draw();
    reveal();
    solve(text);
  }

  /** `isTyped`: the text is the source of the entry, rather than the other way round. */
  async function solve(text = solvedText, isTyped = false): Promise<void> {
    solvedText = text;
    const unwanted = Uint8Array.from(scene.unwanted);
    try {
      const ask = async () =>
        text ? callTool("solveBoard", text, scene.byPriority, unwanted) : "null";
      const board: TypedBoard | null = JSON.parse(await askLatest(ask));
      [scene.best, problem] = [board?.best ?? null, ""];
      scene.warnings = [...doubts, ...(board?.warnings ?? [])];
      if (isTyped && board)
        scene.entry = { ...board, buffer: board.best?.buffer ?? null, cursor: null };
    } catch (error) {
      [scene.best, scene.warnings, problem] = [null, [], sentence(messageOf(error))];
      if (isTyped) scene.entry = blank(0, null);
    }
    draw();
  }

  function draw(): void {
    const { entry, best, warnings } = scene;
    notices.hidden = !problem && !warnings.length;
    fill(
      notices,
      h("p", { class: "problem", role: "alert" }, problem),
      ...cautions(warnings, correct),
    );
    if (!notices.isConnected) fill(desk.question, notices);
    pictures?.trace(entry.grid, best?.path ?? []);
    fill(status, headline(scene));
    keepingFocus(parts, () =>
      fill(
        parts,
        matrix(scene, taps),
        steps(scene),
        daemonList(scene, taps),
        switches(scene, taps),
        keypad(scene, taps),
        best?.optimal === false && h("p", {}, "The search hit its limit: a better path may exist."),
        best && h("a", { class: "strong", href: `../breach/#${best.id}` }, "Play this board"),
      ),
    );
    if (!entry.grid.length) fill(desk.answer);
    else if (!terminal.isConnected) fill(desk.answer, terminal);
  }

  function reveal(): void {
    terminal.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof HTMLTextAreaElement;
    if (!terminal.isConnected || !scene.entry.cursor || isTyping || !isGameKey(event)) return;
    const code = USUAL_CODES.find((code) => code[0] === event.key.toUpperCase());
    if (code) taps.key(code);
    else if (event.key === "Backspace") taps.erase();
    else if (event.key === "Escape") taps.select(null);
  });

  // A board's picture goes when something else takes the board's place.
  new MutationObserver(() => notices.isConnected || pictures?.trace([], [])).observe(
    desk.question,
    {
      childList: true,
    },
  );

  function onSighting(seen: SightingView): void {
    const entry: Entry = { ...seen, rewards: null, cursor: null };
    begin({ ...entry, cursor: firstGap(entry) }, seen.warnings);
  }

  acceptFiles(async (file) => {
    const loading: Promise<typeof Pictures> = import(
      new URL(ASSETS.screenView, import.meta.url).href
    );
    const loaded = await loading.catch(() => Promise.reject(new Error(NOT_DOWNLOADED)));
    pictures = loaded;
    await loaded.show(file, desk, onSighting);
  }, desk.type);

  return {
    read(text) {
      doubts = [];
      scene.unwanted.clear();
      solve(text, true);
    },
    startBlank() {
      begin(blank(5, Number(read(BUFFER_KEY)) || null));
      terminal.scrollIntoView();
    },
  };
}
