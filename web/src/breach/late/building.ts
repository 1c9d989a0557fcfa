// A heist's building cut open: the route through its rooms, and the prizes where they lie.

import type { HeistView, OfferView } from "../../../generated/types";
import { h, svg } from "../../shared/ui/dom";
import { parsePicture } from "../../shared/ui/picture";
import { say } from "../../shared/words/say";
import shell from "./art/building.svg";
import { placed, room, showcase } from "./pictures";

/** For each room and then the vault: the middle of its floor, where the runner sits, and the way there. */
const STOPS = [
  { x: -56, y: 0, seat: -44, way: "M-300-3H-100" },
  { x: 56, y: 0, seat: -44, way: "M-100-3H12" },
  { x: 56, y: 66, seat: 44, way: "M12-3h109v66h-21" },
  { x: -56, y: 66, seat: 44, way: "M100 63H-12" },
  { x: -56, y: 132, seat: -44, way: "M-12 63h-109v66h21" },
  { x: 56, y: 132, seat: -38, way: "M-100 129H18" },
];

type Fate = "won" | "missed" | "guarded" | "open";

function fateOf({ isWon, isGuarded }: OfferView, isPast: boolean): Fate {
  if (isPast) return isWon ? "won" : "missed";
  return isGuarded ? "guarded" : "open";
}

function picture({ level, rooms, done, ending }: HeistView): SVGElement {
  const building = parsePicture(shell);
  for (const [index, roof] of building.querySelectorAll(".roof").entries())
    if (index !== level - 1) roof.remove();
  const chambers = STOPS.map(({ x, y, seat }, index) => {
    const { name, offers } = rooms[index] ?? { name: say("heist-vault"), offers: [] };
    const cases = offers.map((offer, place) => {
      const spot = [26 * (place - 1) - seat / 6, 0, 0.72];
      return placed(`loot ${fateOf(offer, index < done)}`, spot, ...showcase(offer.kind));
    });
    const sign = svg("text", { x: -52, y: -53 }, name);
    const box = { x: -55, y: -60, width: 110, height: 60 };
    const stage = index === done ? "here" : index < done ? "behind" : "ahead";
    const parts = [...room(index), svg("rect", { class: "dusk", ...box }), ...cases, sign];
    return placed(`room ${stage}`, [x, y], ...parts);
  });
  const ways = STOPS.map(({ way }, index) =>
    svg("path", { d: way, class: index > done ? "way" : "way walked" }),
  );
  const { x = 0, y = 0, seat = 0 } = STOPS[done] ?? {};
  const transform = `translate(${x + seat} ${y}) scale(${-0.8 * Math.sign(seat)} 0.8)`;
  building.append(...chambers, ...ways, svg("use", { href: "#runner", transform }));
  building.classList.toggle("opened", !!ending?.isOpened);
  return building;
}

/** The building in words, for a screen reader. */
function tour({ rooms, done }: HeistView): HTMLElement {
  const stops = rooms.map(({ name, offers }, index) => {
    const prizes = offers.map((offer) =>
      h("li", {}, say("heist-prize", { prize: offer.prize, fate: fateOf(offer, index < done) })),
    );
    return h("li", { "aria-current": index === done && "step" }, name, h("ul", {}, ...prizes));
  });
  return h("ol", { class: "unseen" }, ...stops);
}

export function building(heist: HeistView): HTMLElement {
  return h("div", { class: "building" }, picture(heist), tour(heist));
}
