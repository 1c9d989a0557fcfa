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
import { byId, fill, h } from "../../shared/ui/dom";
import { figure } from "../../shared/ui/parts";
import { say } from "../../shared/words/say";
import { key, keyRow } from "../view/key";
import { pathSwitch } from "./circuit";
import { step } from "./heist";
import { isWonOnLastSlot } from "./moments";
import { page } from "./page";

const CAUSES: Record<Outcome, string> = {
  won: say("debrief-won"),
  outOfBuffer: say("debrief-out-of-buffer"),
  deadEnd: say("debrief-dead-end"),
  outOfTime: say("debrief-out-of-time"),
  gaveUp: say("debrief-gave-up"),
};
const REPORT = { class: "report", tabindex: 0, role: "group", "aria-label": say("debrief-report") };
const CLOCKS = { normal: "", double: say("breach-clock-double"), off: say("breach-clock-off") };

/** What happened on a finished board, and where to go next. */
export function drawDebrief(
  debrief: Debrief,
  board: BoardView,
  { run, heist }: BreachScreen,
): void {
  if (heist) return void drawTakings(board, heist);
  const { par, losingPick, score, recollection } = debrief;
  const count = board.path.length;
  const facts = [
    par === null ? say("debrief-unwinnable", { count }) : say("debrief-par", { count, par }),
    isWonOnLastSlot(board) && say("board-last-slot"),
    losingPick !== null && say("debrief-losing-pick", { pick: losingPick + 1 }),
    CLOCKS[board.clock],
    !score && say("debrief-unscored"),
  ];
  const report = h(
    "div",
    REPORT,
    h("h2", {}, recollection ?? causeOf(board)),
    h("p", {}, recollection ? say("debrief-not-kept") : facts.filter(Boolean).join(" ")),
    score && items(score),
    board.mode === "endless" &&
      board.outcome !== "won" &&
      run.score > 0 &&
      h("p", {}, say("debrief-score-lost", { score: run.score })),
    board.mode === "daily" && h("p", {}, say("debrief-streak", { count: debrief.dailyStreak })),
    pathSwitch(board, debrief),
  );
  const keys = [
    ...actions(board, run),
    key(debrief.hasRival ? say("debrief-compare") : say("debrief-share"), page.share, "away"),
  ];
  fill(byId("debrief"), report, keyRow(...keys));
  // On the report, not a button: the Enter that made the last pick must not deal the next board.
  giveFocus(report, { preventScroll: true });
}

/** The debrief of a heist's board. Its prizes count only once the player goes on. */
function drawTakings({ outcome }: BoardView, { rooms, done, canRewind }: HeistView): void {
  const won = rooms[done]?.offers.filter(({ isWon }) => isWon) ?? [];
  const takings = won.length
    ? say("debrief-prizes", { prizes: won.map(({ prize }) => prize).join(", ") })
    : say("debrief-nothing-won");
  const timeUp = outcome === "outOfTime" && `${say("debrief-time-up")} `;
  const outlook = canRewind ? say("heist-retry-costs") : say("debrief-heist-goes-on");
  const report = h("div", REPORT, h("h2", {}, takings), h("p", {}, timeUp, outlook));
  const goOn = key(say("debrief-continue"), () => step("leave"), "main");
  const rewind = canRewind && key(say("heist-use-retry"), () => step("rewind"));
  fill(byId("debrief"), report, keyRow(goOn, rewind));
  giveFocus(report, { preventScroll: true });
}

function causeOf({ outcome, buffer, path }: BoardView): string {
  // It ends as soon as no daemon can fit, which may be before the buffer is full.
  const isEarly = outcome === "outOfBuffer" && path.length < buffer;
  return isEarly ? say("debrief-too-few-slots") : CAUSES[outcome ?? "gaveUp"];
}

function items({ daemons, time, par, total }: ScoreView): HTMLElement {
  return h(
    "dl",
    { class: "items away" },
    figure(say("debrief-daemons"), `${daemons}`),
    figure(say("debrief-time"), `${time}`),
    figure(say("debrief-par-bonus"), `${par}`),
    figure(say("debrief-total"), `+${total}`),
  );
}

function actions({ mode, tier, path }: BoardView, run: RunView): HTMLElement[] {
  const retry = key(say("debrief-retry"), () => page.goTo("retry"));
  const continueRun = (): void => page.goTo("continueRun");
  switch (mode) {
    case "endless": {
      const { offer } = run;
      const next = key(say("debrief-next-tier", { tier: run.tier }), continueRun, "main");
      return offer
        ? [next, key(say("debrief-try-tier", { tier: offer }), () => page.goTo("stepDown")), retry]
        : [next, retry];
    }
    case "classic":
    case "practice": {
      const deal = { tier: tier ?? 1, isPractice: mode === "practice" };
      const again = key(say("debrief-new-board"), () => page.goTo({ deal }), "main");
      return mode === "practice" && path.length
        ? [again, key(say("debrief-undo"), page.undo), retry]
        : [again, retry];
    }
    case "retry":
      return [
        key(say("debrief-endless-tier", { tier: run.tier }), continueRun, "main away"),
        retry,
      ];
    case "heist":
    case "daily":
    case "linked":
      return [key(say("debrief-more-boards"), page.showLobby, "main away"), retry];
  }
}
