import type { ProgressView } from "../../generated/ProgressView";
import { Results } from "../../generated/play";
import { today } from "../shared/calendar";
import { byId, fill } from "../shared/dom";
import { startEngine } from "../shared/engine";
import { grouped } from "../shared/numbers";
import { PROGRESS, read } from "../shared/storage";

/** Only reads. A save that does not open is left for the games to deal with. */
export async function showStandings(engine: Promise<Response>): Promise<void> {
  await startEngine(engine);
  const { score, packs, bestScore, bestTier, streak }: ProgressView = JSON.parse(
    Results.load(read(PROGRESS) ?? "").view(today()),
  );
  if (score || packs.locks) {
    fill(
      byId("lock-standing"),
      `Score ${grouped(score)} · ${packs.locks} ${packs.locks === 1 ? "lock" : "locks"} opened`,
    );
  }
  if (streak) fill(byId("streak"), `${streak}-day streak`);
  if (bestScore) fill(byId("breach-standing"), `Best ${grouped(bestScore)} · tier ${bestTier}`);
}
