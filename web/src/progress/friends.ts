// The table of friends.

import type { CardView, ProfileView } from "../../generated/types";
import { button, byId, fill, h } from "../shared/ui/dom";
import { columnHeads } from "../shared/ui/parts";
import { grouped } from "../shared/ui/text";
import { locale } from "../shared/words/language";
import { say } from "../shared/words/say";

export function drawFriends({ table, own }: ProfileView, remove: (card: CardView) => void): void {
  const row = (card: CardView): HTMLElement => {
    const isOwn = card.player === own.player;
    const date = new Date(1000 * card.when).toLocaleDateString(locale(), {
      day: "numeric",
      month: "short",
    });
    const drop = button(
      { class: "icon", "aria-label": say("progress-remove-friend", { name: card.name }) },
      () => remove(card),
      "✕",
    );
    return h(
      "tr",
      { class: isOwn && "own" },
      h(
        "th",
        { scope: "row" },
        h("bdi", {}, isOwn ? say("progress-you") : card.name),
        " ",
        !isOwn && h("small", {}, date),
      ),
      ...[card.score, card.locks, card.bestTier, card.streak].map((figure) =>
        h("td", {}, grouped(figure)),
      ),
      h("td", {}, !isOwn && drop),
    );
  };
  const heads = columnHeads(
    say("progress-name"),
    say("progress-score"),
    say("progress-locks"),
    say("progress-tier"),
    say("progress-streak"),
  );
  fill(byId("friends"), h("table", {}, h("tr", {}, ...heads, h("td")), ...table.map(row)));
  byId("friends").hidden = table.length < 2;
  byId("friendless").hidden = table.length > 1;
}
