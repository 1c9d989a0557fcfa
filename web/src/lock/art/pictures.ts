// The drawings: a scene for each look, and the finds.

import { copyOfParts, parsePicture } from "../../shared/ui/picture";
import boothFinds from "./finds/booth.svg";
import briefcaseFinds from "./finds/briefcase.svg";
import chainFinds from "./finds/chain.svg";
import chestFinds from "./finds/chest.svg";
import clockFinds from "./finds/clock.svg";
import diaryFinds from "./finds/diary.svg";
import gateFinds from "./finds/gate.svg";
import lighthouseFinds from "./finds/lighthouse.svg";
import lockerFinds from "./finds/locker.svg";
import tillFinds from "./finds/till.svg";
import tombFinds from "./finds/tomb.svg";
import vaultFinds from "./finds/vault.svg";
import booth from "./scenes/booth.svg";
import briefcase from "./scenes/briefcase.svg";
import chain from "./scenes/chain.svg";
import chest from "./scenes/chest.svg";
import clock from "./scenes/clock.svg";
import diary from "./scenes/diary.svg";
import gate from "./scenes/gate.svg";
import lighthouse from "./scenes/lighthouse.svg";
import locker from "./scenes/locker.svg";
import strongroom from "./scenes/strongroom.svg";
import till from "./scenes/till.svg";
import tomb from "./scenes/tomb.svg";
import vault from "./scenes/vault.svg";

const SCENES = new Map(
  Object.entries({
    gate,
    chain,
    locker,
    diary,
    till,
    briefcase,
    booth,
    chest,
    lighthouse,
    tomb,
    clock,
    vault,
    strongroom,
  }),
);
const FINDS = [
  gateFinds,
  chainFinds,
  lockerFinds,
  diaryFinds,
  tillFinds,
  briefcaseFinds,
  boothFinds,
  chestFinds,
  lighthouseFinds,
  tombFinds,
  clockFinds,
  vaultFinds,
];

export const isLook = (look: string | null): look is string => SCENES.has(look ?? "");

/** The top of the lock's case is at its centre, and ten units make an em. */
export function scenePicture(look: string): SVGSVGElement {
  return parsePicture(SCENES.get(look) ?? "");
}

const symbols = FINDS.flatMap((file) => [...parsePicture(file).children]);

export function findPicture(name: string): SVGSVGElement {
  const picture = parsePicture('<svg viewBox="0 0 48 48"></svg>');
  picture.append(...copyOfParts(symbols.find(({ id }) => id === name)));
  return picture;
}
