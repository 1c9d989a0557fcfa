// What each tier breaks into, and where its defences stand.

import type { BoardView } from "../../../generated/types";
import car from "./art/targets/car.svg";
import cash from "./art/targets/cash.svg";
import rocket from "./art/targets/rocket.svg";
import servers from "./art/targets/servers.svg";
import tower from "./art/targets/tower.svg";
import vending from "./art/targets/vending.svg";
import type { GuardKind } from "./pictures";

interface Target {
  name: string;
  picture: string;
  /** Each one's place along the street, in the order of the daemons. */
  guards: Partial<Record<GuardKind, number>>;
}

const TOP: Target = {
  name: "rocket",
  picture: rocket,
  guards: { dog: -66, lasers: 10, drone: -72, turret: 102, shield: 10 },
};

const TARGETS: Target[] = [
  { name: "vending", picture: vending, guards: { camera: 96, lasers: 6 } },
  { name: "cash", picture: cash, guards: { dog: -44, camera: 106 } },
  { name: "car", picture: car, guards: { dog: 98, drone: -58, lasers: 9 } },
  {
    name: "servers",
    picture: servers,
    guards: { camera: 110, turret: -62, drone: -40, lasers: 9 },
  },
  { name: "tower", picture: tower, guards: { dog: -66, drone: -72, turret: 102, shield: 10 } },
  TOP,
];

/** How far above the ground each defence has its tag. */
export const TAG_HEIGHTS: Record<GuardKind, number> = {
  camera: 80,
  lasers: -9,
  drone: 100,
  dog: 33,
  turret: 37,
  shield: 118,
  case: 60,
};

/** A board of no tier gets the first target with a defence for each of its daemons. */
export function targetOf({ tier, daemons }: BoardView): Target {
  const hasEnough = ({ guards }: Target): boolean => Object.keys(guards).length >= daemons.length;
  return TARGETS.slice((tier ?? 1) - 1).find(hasEnough) ?? TOP;
}
