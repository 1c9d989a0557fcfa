import type { ProfileView } from "../../generated/types";
import { byId, fill, h } from "../shared/ui/dom";
import { grouped } from "../shared/ui/text";

const DIFFICULTIES = ["easy", "medium", "hard"];

export function drawFigures({ own, byDifficulty, live, heists }: ProfileView): void {
  const figure = (name: string, value: number, ...more: (Node | string)[]): HTMLElement =>
    h(
      "div",
      {},
      h("dt", {}, name),
      h("dd", {}, h("b", {}, grouped(value)), h("small", {}, ...more)),
    );
  const split = DIFFICULTIES.map(
    (name, index) => `${grouped(byDifficulty[index] ?? 0)}\u00a0${name}`,
  );
  fill(
    byId("heists"),
    ...heists.flatMap(({ name, bests }) => [h("dt", {}, name), h("dd", {}, bests)]),
  );
  fill(byId("live"), ...live.flatMap(([name, bests]) => [h("dt", {}, name), h("dd", {}, bests)]));
  fill(
    byId("figures"),
    figure("Score", own.score, "from the campaign, packs and dailies"),
    figure("Locks opened", own.locks, split.join(" · ")),
    figure(
      "Best Breach tier",
      own.bestTier,
      `in endless runs · best score ${grouped(own.bestRun)}`,
    ),
    figure("Daily streak", own.streak, `best ${own.bestStreak}`),
  );
}
