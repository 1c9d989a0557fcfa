// The board in Breach's colours: its path, its daemons, and the keypad that enters and corrects it.

import type { BestPath, BoardWarning, Goal } from "../../../generated/types";
import { button, h, set, svg } from "../../shared/ui/dom";
import { isSame, type Place } from "../../shared/ui/place";
import { rove } from "../../shared/ui/roving";
import { say } from "../../shared/words/say";
import { erase, key, select, toggle } from "./actions";
import { type BoardWork, firstGap } from "./entry";

export interface Scene extends BoardWork {
  goal: Goal;
  best: BestPath | null;
  warnings: BoardWarning[];
  isRefused: boolean;
}

export function headline({ entry, best, isRefused }: Scene): string {
  const gap = firstGap(entry);
  if (gap) {
    const [row, column] = entry.cursor ?? gap;
    return row < entry.grid.length
      ? say("terminal-enter-cell", { row: row + 1, column: column + 1 })
      : say("terminal-enter-daemon");
  }
  if (isRefused) return say("terminal-check");
  if (!best) return entry.buffer ? say("terminal-searching") : say("terminal-choose-buffer");
  if (!best.path.length) return say("terminal-nothing");
  return say("terminal-result", {
    some: best.uploaded.length,
    all: entry.daemons.length,
    count: best.path.length,
  });
}

/** Makes `element` show the code at a place, and open the keypad there. */
function slot<E extends HTMLElement>(element: E, scene: Scene, place: Place): E {
  const isDoubtful = scene.warnings.some((warning) => isSame(warning.place, place));
  set(element, { class: "slot", "aria-current": isSame(scene.entry.cursor, place) && "true" });
  if (isDoubtful)
    element.append(h("i", { role: "img", "aria-label": say("terminal-doubtful") }, "?"));
  set(element, { "aria-description": isDoubtful && say("terminal-doubtful") });
  element.onclick = () => select(place);
  return element;
}

export function matrix(scene: Scene): HTMLElement {
  const { grid } = scene.entry;
  const path = scene.best?.path ?? [];
  const cells = grid.map((codes, row) =>
    codes.map((code, column) => {
      const pick = path.findIndex((cell) => isSame(cell, [row, column])) + 1;
      const spoken = h("span", { class: "unseen" }, ` ${say("terminal-pick")} `);
      const number = pick > 0 && h("b", { class: "pick" }, spoken, `${pick}`);
      const cell = h("div", { "aria-label": !code && say("terminal-empty") }, code, number);
      return slot(cell, scene, [row, column]);
    }),
  );
  rove(cells, (...place) => select(place));
  const columns = grid[0]?.length ?? 1;
  const framing = { viewBox: `-.5 -.5 ${columns} ${grid.length}`, preserveAspectRatio: "none" };
  const points = path.map(([row, column]) => [column, row]).join(" ");
  const trace = svg("svg", { ...framing, "aria-hidden": "true" }, svg("polyline", { points }));
  const rows = cells.map((row) => h("div", { role: "row" }, ...row));
  const table = h("div", { role: "grid", "aria-label": say("terminal-matrix") }, ...rows);
  const frame = h("div", { class: "matrix", translate: "no" }, trace, table);
  frame.style.setProperty("--columns", `${columns}`);
  return frame;
}

export function steps({ entry, best }: Scene): HTMLElement {
  const items = (best?.path ?? []).map(([row, column], pick) => {
    const where =
      pick % 2
        ? say("terminal-row", { row: row + 1 })
        : say("terminal-column", { column: column + 1 });
    return h("li", {}, h("strong", { translate: "no" }, entry.grid[row]?.[column]), ` ${where}`);
  });
  return h(
    "ol",
    { class: "picks", "aria-label": say("terminal-picks"), hidden: !items.length },
    ...items,
  );
}

export function daemonList(scene: Scene): HTMLElement {
  const { entry, best, unwanted } = scene;
  const code = (label: string, text: string, daemon: number, at: number) => {
    const element = h("button", { type: "button", translate: "no", "aria-label": label }, text);
    return slot(element, scene, [entry.grid.length + daemon, at]);
  };
  const items = entry.daemons.map((codes, daemon) => {
    const number = daemon + 1;
    const checked = !unwanted.includes(daemon);
    const wanted = h("input", {
      type: "checkbox",
      checked,
      "aria-label": say("terminal-want", { number }),
    });
    wanted.onchange = () => toggle(daemon);
    const isUploaded = best?.uploaded.includes(daemon);
    const leftOut = checked ? say("terminal-missed") : say("terminal-skipped");
    const fate = [
      entry.rewards?.[daemon],
      best && (isUploaded ? say("terminal-uploaded") : leftOut),
    ];
    return h(
      "li",
      { class: isUploaded && "uploaded" },
      h("label", {}, wanted),
      ...codes.map((text, at) =>
        code(say("terminal-code-of", { code: text, at: at + 1, number }), text, daemon, at),
      ),
      code(say("terminal-lengthen", { number }), "+", daemon, codes.length),
      h("span", {}, fate.join(" ")),
    );
  });
  const more = h("li", {}, code(say("terminal-add-daemon"), say("terminal-more"), items.length, 0));
  return h("ul", { class: "daemons", "aria-label": say("terminal-daemons") }, ...items, more);
}

export function keypad({ entry }: Scene): HTMLElement {
  const { grid, daemons, cursor } = entry;
  const own = [...new Set(grid.flat())].filter(Boolean);
  const usual: string[] = BUILT.usualCodes;
  const codes = own.length && !own.some((code) => usual.includes(code)) ? own.slice(0, 12) : usual;
  const next: Place = [grid.length + daemons.length, 0];
  const isInDaemon = cursor && cursor[0] >= grid.length && cursor[0] < next[0];
  return h(
    "div",
    { class: "code-keys", role: "group", "aria-label": say("terminal-keypad"), hidden: !cursor },
    ...codes.map((code) =>
      button({ class: "code", translate: "no", "data-repeats": true }, () => key(code), code),
    ),
    button({ "data-repeats": true }, erase, say("terminal-erase")),
    button({ disabled: !isInDaemon }, () => select(next), say("terminal-next-daemon")),
    button({}, () => select(null), say("terminal-done")),
  );
}
