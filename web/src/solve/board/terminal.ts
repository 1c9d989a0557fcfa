// The board in Breach's colours: its path, its daemons, and the keypad that enters and corrects it.

import type { BestPath, BoardWarning, Goal } from "../../../generated/types";
import { button, h, set, svg } from "../../shared/ui/dom";
import { isSame, type Place } from "../../shared/ui/place";
import { rove } from "../../shared/ui/roving";
import { counted } from "../../shared/ui/text";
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
      ? `Enter row ${row + 1}, column ${column + 1}`
      : "Enter a daemon";
  }
  if (isRefused) return "Check the board";
  if (!best) return entry.buffer ? "Searching" : "Choose the buffer size";
  if (!best.path.length) return "Nothing is worth uploading";
  const daemons = counted(entry.daemons.length, "daemon");
  return `${best.uploaded.length} of ${daemons} in ${counted(best.path.length, "pick")}`;
}

/** Makes `element` show the code at a place, and open the keypad there. */
function slot<E extends HTMLElement>(element: E, scene: Scene, place: Place): E {
  const isDoubtful = scene.warnings.some((warning) => isSame(warning.place, place));
  set(element, { class: "slot", "aria-current": isSame(scene.entry.cursor, place) && "true" });
  if (isDoubtful) element.append(h("i", { role: "img", "aria-label": "doubtful" }, "?"));
  set(element, { "aria-description": isDoubtful && "doubtful" });
  element.onclick = () => select(place);
  return element;
}

export function matrix(scene: Scene): HTMLElement {
  const { grid } = scene.entry;
  const path = scene.best?.path ?? [];
  const cells = grid.map((codes, row) =>
    codes.map((code, column) => {
      const pick = path.findIndex((cell) => isSame(cell, [row, column])) + 1;
      const number =
        pick > 0 && h("b", { class: "pick" }, h("span", { class: "unseen" }, " pick "), `${pick}`);
      const cell = h("div", { "aria-label": !code && "empty" }, code, number);
      return slot(cell, scene, [row, column]);
    }),
  );
  rove(cells, (...place) => select(place));
  const columns = grid[0]?.length ?? 1;
  const trace = svg("svg", {
    viewBox: `-.5 -.5 ${columns} ${grid.length}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  });
  const points = path.map(([row, column]) => [column, row]);
  trace.append(svg("polyline", { points: points.join(" ") }));
  const rows = cells.map((row) => h("div", { role: "row" }, ...row));
  const table = h("div", { role: "grid", "aria-label": "Code matrix" }, ...rows);
  const frame = h("div", { class: "matrix" }, trace, table);
  frame.style.setProperty("--columns", `${columns}`);
  return frame;
}

export function steps({ entry, best }: Scene): HTMLElement {
  const items = (best?.path ?? []).map(([row, column], pick) => {
    const where = pick % 2 ? `row ${row + 1}` : `col ${column + 1}`;
    return h("li", {}, h("strong", {}, entry.grid[row]?.[column]), ` ${where}`);
  });
  return h("ol", { class: "picks", "aria-label": "Picks", hidden: !items.length }, ...items);
}

export function daemonList(scene: Scene): HTMLElement {
  const { entry, best, unwanted } = scene;
  const code = (label: string, text: string, daemon: number, at: number) => {
    const element = h("button", { type: "button", "aria-label": label }, text);
    return slot(element, scene, [entry.grid.length + daemon, at]);
  };
  const items = entry.daemons.map((codes, daemon) => {
    const name = `daemon ${daemon + 1}`;
    const checked = !unwanted.includes(daemon);
    const wanted = h("input", { type: "checkbox", checked, "aria-label": `I want ${name}` });
    wanted.onchange = () => toggle(daemon);
    const isUploaded = best?.uploaded.includes(daemon);
    const fate = [
      entry.rewards?.[daemon],
      best && (isUploaded ? "✓ uploaded" : checked ? "missed" : "skipped"),
    ];
    return h(
      "li",
      { class: isUploaded && "uploaded" },
      h("label", {}, wanted),
      ...codes.map((text, at) => code(`${text}, code ${at + 1} of ${name}`, text, daemon, at)),
      code(`Lengthen ${name}`, "+", daemon, codes.length),
      h("span", {}, fate.join(" ")),
    );
  });
  const more = h("li", {}, code("Add a daemon", "+ daemon", items.length, 0));
  return h("ul", { class: "daemons", "aria-label": "Daemons" }, ...items, more);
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
    { class: "code-keys", role: "group", "aria-label": "Keypad", hidden: !cursor },
    ...codes.map((code) => button({ class: "code", "data-repeats": true }, () => key(code), code)),
    button({ "data-repeats": true }, erase, "Erase"),
    button({ disabled: !isInDaemon }, () => select(next), "Next daemon"),
    button({}, () => select(null), "Done"),
  );
}
