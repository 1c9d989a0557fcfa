// The table of friends, and the cards that come and go as links.

import type { CardView } from "../../generated/CardView";
import type { ProfileView } from "../../generated/ProfileView";
import { button, byId, fill, h } from "../shared/dom";
import { loadExtras } from "../shared/extras";
import { clearLink } from "../shared/link";
import { messageOf } from "../shared/messages";
import { grouped } from "../shared/numbers";
import { toast } from "../shared/toast";
import { callTool } from "../shared/tools";
import { changeCircle, isRefusal, profile } from "./saves";

const CARD = "card=";

export function drawFriends({ table, own }: ProfileView, remove: (player: number) => void): void {
  const row = (card: CardView): HTMLElement => {
    const isOwn = card.player === own.player;
    const date = new Date(1000 * card.when).toLocaleDateString("en-GB", {
      day: "numeric",
      month: "short",
    });
    const drop = button(
      { class: "icon", "aria-label": `Remove ${card.name}` },
      () => remove(card.player),
      "✕",
    );
    return h(
      "tr",
      { class: isOwn && "own" },
      h(
        "th",
        { scope: "row" },
        h("bdi", {}, isOwn ? "You" : card.name),
        " ",
        !isOwn && h("small", {}, date),
      ),
      ...[card.score, card.locks, card.bestTier, card.streak].map((figure) =>
        h("td", {}, grouped(figure)),
      ),
      h("td", {}, !isOwn && drop),
    );
  };
  const heads = ["Name", "Score", "Locks", "Tier", "Streak"].map((name) =>
    h("th", { scope: "col" }, name),
  );
  fill(byId("friends"), h("table", {}, h("tr", {}, ...heads, h("td")), ...table.map(row)));
}

export async function shareCard(name: string): Promise<void> {
  await changeCircle((circle) => callTool("rename", circle, name));
  const [{ own, sealed }, extras] = await Promise.all([profile(), loadExtras()]);
  if (!own.name) throw new Error("the card needs a name");
  await extras.share({
    text: `${own.name} on Picklock: score ${grouped(own.score)} · ${grouped(own.locks)} locks · Breach tier ${own.bestTier} · daily streak ${own.streak}`,
    path: `progress/#${CARD}${sealed}`,
    inPlaceOfLink: `To add it to your table, paste this on Picklock’s home page:\n${CARD}${sealed}`,
  });
}

export async function takeCardFromLink(): Promise<void> {
  const sealed = location.hash.slice(1 + CARD.length);
  if (!location.hash) return;
  try {
    await changeCircle((circle) => callTool("addFriend", circle, sealed));
    byId("friends").scrollIntoView({ block: "center" });
  } catch (error) {
    if (!isRefusal(error)) throw error;
    toast(
      messageOf(error) === "newer"
        ? "This card comes from a newer Picklock. Update, then open the link again."
        : "The card in this link is cut off or altered. Ask your friend to send it again.",
    );
  }
  clearLink();
}
