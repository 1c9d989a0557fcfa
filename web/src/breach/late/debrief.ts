import type {
  BoardView,
  BreachScreen,
  Debrief,
  HeistView,
  Outcome,
  RunView,
  ScoreView,
} from "../../../generated/types";
import { giveFocus } from "../../shared/ui/attention";
import { button, byId, fill, h } from "../../shared/ui/dom";
import { counted } from "../../shared/ui/text";
import { say } from "../../shared/words/say";
import { pathSwitch } from "./circuit";
import { step } from "./heist";
import { isWonOnLastSlot } from "./moments";
import { page } from "./page";

const CAUSES: Record<Outcome, string> = {
  won: "Breached: all daemons uploaded",
  outOfBuffer: "Failed: out of buffer",
  deadEnd: "Failed: no cell left to pick",
  outOfTime: "Failed: out of time",
  gaveUp: "Aborted: you gave up",
};
const REPORT = { class: "report", tabindex: 0, role: "group", "aria-label": "Report" };
const CLOCKS = { normal: "", double: " Double time.", off: " No clock." };

/** What happened on a finished board, and where to go next. */
export function drawDebrief(
  debrief: Debrief,
  board: BoardView,
  { run, heist }: BreachScreen,
): void {
  if (heist) return void drawTakings(board, heist);
  const { par, losingPick, score, recollection } = debrief;
  const picks = counted(board.path.length, "pick");
  const report = h(
    "div",
    REPORT,
    h("h2", {}, recollection ?? causeOf(board)),
    recollection
      ? h("p", {}, "Your picks were not kept.")
      : h(
          "p",
          {},
          par === null ? `${picks}. This board cannot be fully won.` : `${picks}, par ${par}.`,
          isWonOnLastSlot(board) && ` ${say("board-last-slot")}`,
          losingPick !== null && ` Pick ${losingPick + 1} made a win impossible.`,
          CLOCKS[board.clock],
          !score && " Unscored.",
        ),
    score && items(score),
    board.mode === "endless" &&
      board.outcome !== "won" &&
      run.score > 0 &&
      h("p", {}, `Your score of ${run.score} starts afresh.`),
    board.mode === "daily" && h("p", {}, `Daily streak: ${debrief.dailyStreak}.`),
    pathSwitch(board, debrief),
  );
  const keys = [
    ...actions(board, run),
    key(debrief.hasRival ? "Compare" : "Share", page.share, "away"),
  ];
  fill(byId("debrief"), report, h("div", { class: "actions" }, ...keys));
  // On the report, not a button: the Enter that made the last pick must not deal the next board.
  giveFocus(report, { preventScroll: true });
}

/** The same for a heist's board. Its prizes are the player's once they go on. */
function drawTakings({ outcome }: BoardView, { rooms, done, canRewind }: HeistView): void {
  const won = rooms[done]?.offers.filter(({ isWon }) => isWon) ?? [];
  const takings = won.length ? `Won: ${won.map(({ prize }) => prize).join(", ")}` : "Nothing won";
  const report = h(
    "div",
    REPORT,
    h("h2", {}, takings),
    h(
      "p",
      {},
      outcome === "outOfTime" && "Out of time. ",
      canRewind ? say("heist-retry-costs") : "The heist goes on.",
    ),
  );
  const rewind = canRewind && key(say("heist-use-retry"), () => step("rewind"));
  fill(
    byId("debrief"),
    report,
    h(
      "div",
      { class: "actions" },
      key("Continue", () => step("leave"), "main"),
      rewind,
    ),
  );
  giveFocus(report, { preventScroll: true });
}

function causeOf({ outcome, buffer, path }: BoardView): string {
  // It ends as soon as no daemon can fit, which may be before the buffer is full.
  const isEarly = outcome === "outOfBuffer" && path.length < buffer;
  return isEarly ? "Failed: too few slots left" : CAUSES[outcome ?? "gaveUp"];
}

function items({ daemons, time, par, total }: ScoreView): HTMLElement {
  const item = (name: string, points: string) =>
    h("div", { class: name }, h("dt", {}, name), h("dd", {}, points));
  return h(
    "dl",
    { class: "items away" },
    item("daemons", `${daemons}`),
    item("time", `${time}`),
    item("par bonus", `${par}`),
    item("total", `+${total}`),
  );
}

function key(label: string, action: () => void, kind = ""): HTMLElement {
  return button({ class: `key ${kind}` }, action, label);
}

function actions({ mode, tier, path }: BoardView, run: RunView): HTMLElement[] {
  const retry = key("Retry", () => page.goTo("retry"));
  switch (mode) {
    case "endless": {
      const { offer } = run;
      const next = key(`Next: tier ${run.tier}`, () => page.goTo("continueRun"), "main");
      return offer
        ? [next, key(`Try tier ${offer}`, () => page.goTo("stepDown")), retry]
        : [next, retry];
    }
    case "classic":
    case "practice": {
      const again = key(
        "New board",
        () => page.goTo({ deal: { tier: tier ?? 1, isPractice: mode === "practice" } }),
        "main",
      );
      return mode === "practice" && path.length
        ? [again, key("Undo", page.undo), retry]
        : [again, retry];
    }
    case "retry":
      return [key(`Endless: tier ${run.tier}`, () => page.goTo("continueRun"), "main away"), retry];
    case "heist":
    case "daily":
    case "linked":
      return [key("More boards", page.showLobby, "main away"), retry];
  }
}
