import type { WorkedSolution } from "../../../generated/types";
import { openDialog } from "../../shared/ui/dialog";
import { button, h, range, svg } from "../../shared/ui/dom";
import { grouped } from "../../shared/ui/text";
import { say } from "../../shared/words/say";

/** The picture's dots, to a side. */
const SIDE = 16;
const DOTS = SIDE * SIDE;

/** A whole solution at a glance. A tap on a step goes to it. */
export function openOverview(
  { remaining, steps }: WorkedSolution,
  goTo: (step: number) => void,
): void {
  const frames = remaining.map((left, clue) => frame(left, remaining[0] ?? left, clue));
  const entries = steps.map((lines, step) => {
    const choose = (): void => {
      dialog.close();
      goTo(step);
    };
    const words = lines.map(({ text, supposing }) =>
      h("span", { class: !!supposing && "supposed" }, `${text} `),
    );
    return h("li", {}, button({}, choose, h("b", {}, `${lines[0]?.idea?.title} `), ...words));
  });
  const dwindle = h("ol", { class: "dwindle" }, ...frames);
  dwindle.style.setProperty("--longest", `${grouped(remaining[0] ?? 0).length}`);
  const dialog = openDialog(
    say("overview-title"),
    h("h3", {}, say("overview-dwindle")),
    dwindle,
    h("h3", {}, say("overview-steps")),
    h("ol", { class: "steps stack" }, ...entries),
  );
}

/** A field of dots for the codes left. The scale is logarithmic, so every clue visibly thins it. */
function frame(left: number, total: number, clue: number): HTMLElement {
  const lit = Math.round(DOTS ** (Math.log(left) / Math.log(total)));
  // Triangular numbers visit every dot once, in a scattered order.
  const dot = (turn: number): string => {
    const place = (turn * turn + turn) / 2 + 119;
    return `M${(place % SIDE) + 1} ${(Math.floor(place / SIDE) % SIDE) + 1}h0`;
  };
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${SIDE + 1} ${SIDE + 1}`, "aria-hidden": "true" },
    svg("path", { d: range(DOTS).map(dot).join("") }),
    svg("path", { class: "left", d: range(lit).map(dot).join("") }),
  );
  return h("li", {}, picture, h("b", {}, grouped(left)), ` ${say("overview-after", { clue })}`);
}
