// The score and the streak, and the bests at each game that has been played.

import type { ProfileView } from "../../generated/types";
import { byId, fill } from "../shared/ui/dom";
import { definitions } from "../shared/ui/parts";
import { grouped } from "../shared/ui/text";
import { weekOf } from "../shared/ui/week";
import { say } from "../shared/words/say";

export function drawFigures({ own, today, live, heists }: ProfileView): void {
  const figures = { score: own.score, streak: own.streak, locks: own.locks, tier: own.bestTier };
  for (const [id, figure] of Object.entries(figures)) fill(byId(id), grouped(figure));
  fill(byId("week"), weekOf(today));
  const wasLonger = own.bestStreak > own.streak;
  fill(byId("best-streak"), wasLonger && say("progress-best-streak", { count: own.bestStreak }));

  const run = [say("board-name-run"), say("progress-best-run", { score: own.bestRun })];
  const breach = own.bestRun ? [run, ...heists] : heists;
  fill(byId("live"), ...definitions(live));
  fill(byId("bests"), ...definitions(breach));
  byId("begin").hidden = own.score > 0 || own.locks > 0;
  byId("padlock").hidden = !own.locks && !live.length;
  byId("breach").hidden = !breach.length;
}
