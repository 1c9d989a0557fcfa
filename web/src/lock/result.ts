import { h } from "../shared/dom";
import { grouped } from "../shared/numbers";
import { progress } from "../shared/results";
import type { Campaign } from "./campaign";
import type { Session } from "./session";
import { spoken } from "./stage/clue";
import { stars } from "./stars";

/** What a finished lock earned, and where that leaves the player. */
export function result({ view, lock, source, isRepeat }: Session, campaign: Campaign): HTMLElement {
  const { score, packs, endless, links, streak } = progress();
  const standing = {
    pack: `Score ${grouped(score)} · ${packs.locks} of ${campaign.levels.length} locks`,
    daily: `Score ${grouped(score)} · daily streak: ${streak} ${streak === 1 ? "day" : "days"}`,
    endless: `Endless: ${endless.locks} opened, ${grouped(endless.points)} points`,
    link: `From links: ${links.locks} opened, ${grouped(links.points)} points`,
  }[source];
  const headline = view.ending?.wasShown ? "Solution shown." : "Opened!";
  return h(
    "span",
    { class: "result" },
    stars(view.ending?.stars ?? 0),
    h(
      "span",
      {},
      h(
        "b",
        {},
        isRepeat ? `${headline} First result stands` : `${headline} +${view.points} points`,
      ),
      standing,
      h("span", { class: "unseen" }, `. The code is ${spoken(lock, view.ending?.answer ?? [])}.`),
    ),
  );
}
