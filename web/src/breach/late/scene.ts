// The target of a board. Each daemon is one of its defences, and a trace closes in as the clock runs.

import type { BoardView, BreachScreen, DaemonView, HeistView } from "../../../generated/types";
import { byId, fill, h, set, svg } from "../../shared/ui/dom";
import { parsePicture } from "../../shared/ui/picture";
import { say } from "../../shared/words/say";
import street from "./art/street.svg";
import { page } from "./page";
import { type GuardKind, icon, placed, room, showcase } from "./pictures";
import { TAG_HEIGHTS, targetOf } from "./targets";

const GROUND = 50;
const RUNNER = { cx: -106, cy: 33 };
/** The ring's radius when the time is up, and at the start. */
const [CAUGHT, FAR] = [22, 250];
/** The width of the red wash outside the ring. */
const BEYOND = 900;
const CODE_WIDTH = 10;

interface Setting {
  /** For the style sheet. */
  look: string;
  name: string;
  scenery: Node[];
  /** One for each daemon, in order. Any daemons beyond these get no defence drawn. */
  guards: { kind: GuardKind; x: number; parts: Node[]; badge: SVGElement }[];
}

const ring = svg("circle", { class: "ring", ...RUNNER });
const wash = svg("circle", { class: "wash", "stroke-width": BEYOND, ...RUNNER });
let name = "";
let guards: { figure: SVGElement; tag: SVGElement }[] = [];

function outdoors(board: BoardView): Setting {
  const target = targetOf(board);
  const posts = Object.entries(target.guards) as [GuardKind, number][];
  return {
    look: target.name,
    name: say("board-target", { target: target.name }),
    scenery: [...parsePicture(target.picture).childNodes],
    guards: posts.map(([kind, x]) => ({
      kind,
      x,
      parts: [...icon(kind).childNodes],
      badge: icon(kind),
    })),
  };
}

function indoors({ rooms, done }: HeistView): Setting {
  const wall = (x: number) => placed("wall", [x, GROUND, 2.2], ...room(done));
  return {
    look: "indoors",
    name: rooms[done]?.name ?? "",
    scenery: [-484, -242, 0, 242, 484].map(wall),
    guards: (rooms[done]?.offers ?? []).map(({ kind }, index) => ({
      kind: "case",
      x: 68 * index - 46,
      parts: showcase(kind),
      badge: icon(kind),
    })),
  };
}

/** A daemon's codes, on the defence that they bring down. */
function tagOf({ codes }: DaemonView): SVGElement {
  const width = CODE_WIDTH * codes.length + 4;
  const middle = (codes.length - 1) / 2;
  const texts = codes.map((code, at) => svg("text", { x: CODE_WIDTH * (at - middle), y: 2 }, code));
  const plate = svg("rect", { x: -width / 2, y: -5, width, height: 10 });
  return svg("g", { class: "tag" }, plate, ...texts);
}

function build(setting: Setting, board: BoardView): void {
  const [picture, tags] = [parsePicture(street), svg("g", {})];
  const lanes = byId("tray").querySelectorAll(".daemon");
  picture.querySelector(".target")?.append(...setting.scenery);
  name = setting.name;
  guards = board.daemons.flatMap((daemon, index) => {
    const guard = setting.guards[index];
    if (!guard) return [];
    const [figure, tag] = [placed("guard", [guard.x, GROUND], ...guard.parts), tagOf(daemon)];
    picture.append(figure);
    tags.append(placed("", [guard.x, GROUND - TAG_HEIGHTS[guard.kind]], tag));
    const label = guard.kind !== "case" && say("board-guard", { guard: guard.kind });
    const sign = h("span", { class: "lane-name sign" }, h("span", {}, label), guard.badge);
    // If the host has named the daemon, that name shows instead.
    if (!daemon.name) lanes[index]?.querySelector(".lane-codes")?.before(sign);
    return [{ figure, tag }];
  });
  picture.append(wash, ring, tags);
  fill(byId("scene"), picture, h("b", {}, name));
  set(byId("scene"), { role: "img", "data-look": setting.look });
}

/** A daemon that only a plan would upload has its defence marked, but still standing. */
function standing({ state, slot, codes }: DaemonView, { path, planned }: BoardView): string {
  if (state !== "uploaded") return state === "failed" && !planned ? "alert" : "armed";
  return (slot ?? 0) + codes.length > path.length - planned ? "marked" : "down";
}

export function drawScene(screen: BreachScreen, board: BoardView, isNew: boolean): void {
  if (isNew) build(screen.heist ? indoors(screen.heist) : outdoors(board), board);
  const standings = board.daemons.map((daemon) => standing(daemon, board));
  for (const [index, { figure, tag }] of guards.entries()) {
    for (const part of [figure, tag]) set(part, { "data-standing": standings[index] });
    for (const [place, code] of tag.querySelectorAll("text").entries())
      set(code, { class: place < (board.daemons[index]?.matched ?? 0) && "matched" });
  }
  const isWon = board.outcome === "won" || page.hasPrize(screen);
  const down = standings.filter((it) => it === "down").length;
  const ending = board.outcome && (isWon ? "open" : "alarm");
  set(byId("scene"), {
    "aria-label": say("board-scene", { name, down, all: standings.length }),
    "data-ending": ending,
  });
  const left = board.limitMs === null ? 1 : 1 - board.elapsedMs / board.limitMs;
  const radius = CAUGHT + (FAR - CAUGHT) * (ending === "alarm" ? 0 : left);
  const isTraced = ending === "alarm" || (!ending && left < 1);
  set(ring, { r: radius, opacity: isTraced ? 1 : 0 });
  set(wash, { r: radius + BEYOND / 2, opacity: isTraced ? 1 : 0 });
}
