// A heist's end: the player's route beside the one that the solver proved.

import type { HeistEnding, HeistReview, HeistView, WayView } from "../../../generated/types";
import { giveFocus } from "../../shared/ui/attention";
import { byId, fill, h, range, svg } from "../../shared/ui/dom";
import { columnHeads } from "../../shared/ui/parts";
import { problemOf } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { spokenPath } from "../speech";
import { key, keyRow } from "../view/key";
import { building } from "./building";
import { shareHeist } from "./heist";
import { page } from "./page";

function sketch({ path, rewritten }: WayView, side: number): SVGElement {
  const label = path.length ? spokenPath(path) : say("dossier-no-picks");
  const dots = range(side * side).map((cell) => `M${cell % side} ${Math.floor(cell / side)}h0`);
  const points = path.map(([row, column]) => `${column} ${row}`);
  return svg(
    "svg",
    { viewBox: `-.5 -.5 ${side} ${side}`, role: "img", "aria-label": label },
    svg("path", { class: "dots", d: dots.join("") }),
    svg("polyline", { points: points.join(" ") }),
    svg("path", { class: "picks", d: points.map((point) => `M${point}h0`).join("") }),
    rewritten && svg("circle", { cx: rewritten[1], cy: rewritten[0], r: 0.45 }),
  );
}

function routes({ rooms }: HeistView, { stages, slip, odds }: HeistReview): HTMLElement {
  const cell = (way: WayView, side: number): HTMLElement => {
    const prizes = way.prizes.map(([prize, isClue]) =>
      h("b", { class: isClue && "of-clue" }, prize),
    );
    const list = h("span", {}, ...(prizes.length ? prizes : [say("dossier-nothing")]));
    return h("td", {}, h("div", {}, sketch(way, side), list));
  };
  const rows = stages.map(({ own, proven, side }, index) =>
    h(
      "tr",
      { class: index === slip && "slip" },
      h("th", { scope: "row", title: rooms[index]?.name }, `${index + 1}`),
      cell(own, side),
      cell(proven, side),
    ),
  );
  const heads = columnHeads(say("dossier-own-route"), say("dossier-proven-route"));
  return h(
    "table",
    { class: "routes" },
    h("tr", {}, h("td"), ...heads),
    ...rows,
    h("tr", {}, h("td"), ...odds.map((codes) => h("td", {}, h("b", {}, codes)))),
  );
}

export function drawReview(heist: HeistView, ending: HeistEnding): void {
  const verdict = h("p", { role: "status" }, say("dossier-tracing"));
  const table = h("section", { class: "file stack" });
  const report = h(
    "section",
    { class: `file stack verdict ${ending.isOpened ? "won" : "lost"}`, tabindex: -1 },
    h("h2", {}, ending.headline),
    h("p", { class: "haul" }, say("dossier-haul"), " ", h("b", {}, ending.haul)),
    verdict,
    keyRow(
      key(say("dossier-another"), page.showLobby, "main"),
      key(heist.rivalNotice ? say("debrief-compare") : say("debrief-share"), shareHeist),
    ),
  );
  fill(byId("dossier"), building(heist), report, table);
  giveFocus(report, { preventScroll: true });
  page.ask("reviewHeist", ending.save).then(
    (review) => {
      fill(verdict, review.verdict);
      fill(table, routes(heist, review));
    },
    (error) => fill(verdict, problemOf(error)),
  );
}
