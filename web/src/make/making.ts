// How a lock came about: the codes dwindling, clue by clue.

import type { Narrowing } from "../../generated/types";
import { fill, h, replay } from "../shared/ui/dom";
import { grouped } from "../shared/ui/text";
import { say } from "../shared/words/say";
import { tucked } from "./fields";

const list = h("ol", { class: "making stack" });
export const makingPanel = tucked(say("make-making"), list);
makingPanel.hidden = true;
makingPanel.addEventListener("toggle", () => replay(list, "playing"));

let shown: Narrowing[] | undefined;

/** Bars on a logarithmic scale, since each clue strikes out most of what is left. */
export function showMaking(making: Narrowing[]): void {
  if (making === shown) return;
  shown = making;
  makingPanel.hidden = !making.length;
  const share = (left = 0): string => `${Math.log1p(left) / Math.log1p(making[0]?.left ?? 1)}`;
  const rows = making.map(({ text, left, wasDropped }, turn) => {
    const words = wasDropped ? [h("s", {}, text), " ", say("make-making-needless")] : [text];
    const row = h("li", {}, h("span", {}, ...words), h("b", {}, grouped(left)), h("i"));
    row.style.setProperty("--turn", `${turn}`);
    row.style.setProperty("--from", share((making[turn - 1] ?? making[0])?.left));
    row.style.setProperty("--to", share(left));
    return row;
  });
  fill(list, ...rows);
}
