// Sets the lock on show in its scene, and brings out what lies behind it.

import type { LockScreen } from "../../../generated/types";
import { byId, h, range, set } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { findPicture, isLook, scenePicture } from "./pictures";
import { STORY } from "./story";

let scene: HTMLElement | undefined;
let prize: HTMLElement | undefined;
let prizeOf: string | undefined;

export function dress(screen: LockScreen): void {
  const [bay, look] = [byId("bay"), isLook(screen.look) ? screen.look : null];
  if (look !== bay.getAttribute("data-look")) {
    scene?.remove();
    scene = look ? h("div", { class: "scene" }, scenePicture(look)) : undefined;
    if (scene) byId("lock").prepend(scene);
    set(bay, { "data-look": look });
  }
  bay.classList.toggle("alarmed", !!screen.vault && screen.ending?.isOpened === false);
  const finished = screen.ending ? screen.lock.id : undefined;
  if (finished === prizeOf) return;
  prizeOf = finished;
  prize?.remove();
  prize = finished ? prizeFor(screen) : undefined;
  if (prize) bay.append(prize);
}

function prizeFor({ find, number, vault, ending }: LockScreen): HTMLElement | undefined {
  if (vault && ending?.isOpened) {
    const bars = range(vault.triesLeft + 1).map(() => findPicture("ingot"));
    return h("div", { class: "prize" }, h("div", { class: "bars" }, ...bars));
  }
  const found = STORY[find ?? -1];
  if (found) {
    const [picture, name, note] = found;
    const caption = h("figcaption", {}, h("b", {}, name), " ", h("q", {}, note));
    return h("figure", { class: "prize" }, h("div", {}, findPicture(picture)), caption);
  }
  if (!number || !ending?.isOpened) return undefined;
  const medal = h("p", { class: "medal" }, h("small", {}, say("padlock-number")), `${number}`);
  return h("div", { class: "prize", "aria-hidden": "true" }, h("div", {}, medal));
}
