// The lobby's street: a building for each mode, whose lights come on when it is chosen.

import { choice } from "../../shared/ui/choice";
import { range, svg } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import type { Choice } from "../choice";

interface Building {
  value: Choice["mode"];
  label: string;
  /** Paths in a box of 60 by 130. */
  walls: string;
  windows: string;
  neon: string;
}

/** Lines of windows, `step` apart. */
function floors(x: number, width: number, top: number, count: number, step = 9): string {
  return range(count)
    .map((floor) => `M${x} ${top + floor * step}h${width}`)
    .join("");
}

const BUILDINGS: Building[] = [
  {
    value: "daily",
    label: say("lobby-daily"),
    walls: "M8 130V78h7V40l15-20 15 20v38h7v52z",
    windows: floors(15, 32, 88, 3) + floors(22, 18, 70, 1),
    neon: "M30 41a10 10 0 1 0 .1 0M30 45v6l4 3M30 20v-7M24 130v-13h12v13",
  },
  {
    value: "endless",
    label: say("lobby-endless"),
    walls: "M6 130V62h5V34h6V16h26v18h6v28h5v68z",
    windows: floors(12, 39, 70, 5) + floors(18, 25, 42, 3),
    neon: "M30 16V2M30 26c-9-10-12 9-3 2l6-5c9-6 7 12-3 3M24 130v-13h12v13",
  },
  {
    value: "heist",
    label: say("lobby-heist"),
    walls: "M1 130v-7h3V72H1v-5l13-9v-6a16 17 0 0 1 32 0v6l13 9v5h-3v51h3v7z",
    windows: floors(18, 25, 50, 1) + floors(8, 46, 79, 1),
    neon: "M30 35v-9l8 3-8 3M8 67l22-11 22 11zM9 87v34m42-34v34M30 90a14 14 0 1 0 .1 0m0 9a5 5 0 1 0 .1 0M30 95v18m-8-13.500l16 9m0-9l-16 9",
  },
  {
    value: "classic",
    label: say("lobby-classic"),
    walls: "M5 130V74h10v-6H9V38h42v30h-6v6h10v56z",
    windows: floors(11, 39, 83, 3),
    neon: "M16 45h7v7h-7zm21 9h7v7h-7zm-14-5.500h7.500v9H37M9 111h42M24 130v-13h12v13",
  },
  {
    value: "practice",
    label: say("lobby-practice"),
    walls: "M7 130v-26H0q12-4 15-14v-9H7q17-4 23-18 6 14 23 18h-8v9q3 10 15 14h-7v26z",
    windows: floors(21, 18, 87, 1) + floors(12, 39, 110, 1),
    neon: "M30 71a3 3 0 1 0 .1 0M3 104v8m54-8v8M24 130v-13h12v13",
  },
];

export function street(chosen: Choice["mode"], go: (mode: Choice["mode"]) => void): HTMLElement {
  const element = choice(say("lobby-mode"), BUILDINGS, chosen, go);
  element.classList.add("street");
  element.querySelector("legend")?.classList.add("unseen");
  for (const [index, sign] of element.querySelectorAll("label > span").entries()) {
    const parts = ["walls", "windows", "neon"] as const;
    const paths = parts.map((part) => svg("path", { class: part, d: BUILDINGS[index]?.[part] }));
    sign.prepend(svg("svg", { viewBox: "0 0 60 130", "aria-hidden": "true" }, ...paths));
  }
  const framing = { viewBox: "-150 -150 300 150", preserveAspectRatio: "xMidYMax slice" };
  const city = svg("use", { href: "#city" });
  element.append(svg("svg", { class: "city", "aria-hidden": "true", ...framing }, city));
  return element;
}
