// Between a heist's boards: what has been stolen so far, and what lies ahead.

import type { HeistView, OfferView } from "../../../generated/types";
import { clueRow } from "../../shared/reasoning/clue";
import { giveFocus } from "../../shared/ui/attention";
import { byId, fill, h, range } from "../../shared/ui/dom";
import { say } from "../../shared/words/say";
import { key } from "../view/key";
import { building } from "./building";
import { decrypt } from "./effects";
import { goToVault, step } from "./heist";
import { icon } from "./pictures";

function offerRow({ kind, prize, worth, isGuarded }: OfferView): HTMLElement {
  const guarded = isGuarded && h("em", {}, " ", say("heist-needs-slot-or-wildcard"));
  const words = h("span", {}, h("b", {}, prize), guarded, " ", h("small", {}, worth));
  return h("li", { class: `of-${kind}` }, icon(kind), words);
}

function stolen({ vault, fresh, odds, kit, done }: HeistView, isArrival: boolean): HTMLElement {
  const rows = vault.clues.map((clue, index) => clueRow(vault, clue, index, "picture"));
  if (isArrival) rows.slice(rows.length - fresh).forEach(decrypt);
  const list = h("ol", { class: "stolen" }, ...rows.map((row) => h("li", {}, row)));
  list.style.setProperty("--wheels", `${vault.wheels}`);
  const wheels = range(vault.wheels).map(() => h("i", {}, "?"));
  return h(
    "section",
    { class: "file stack takings" },
    h("h2", {}, say("dossier-title"), " ", h("small", {}, odds)),
    rows.length
      ? list
      : h("p", { class: "facts" }, done ? say("dossier-no-clues") : say("heist-premise")),
    h("div", { class: "wheels", "aria-hidden": "true" }, ...wheels),
    kit.length > 0 &&
      h("p", { class: "kit" }, say("dossier-kit"), " ", ...kit.map((tool) => h("b", {}, tool))),
  );
}

function ahead({ code, rooms, done, rivalNotice }: HeistView): HTMLElement {
  const place = rooms[done];
  const go = place
    ? key(say("dossier-enter"), () => step("enter"), "main")
    : key(say("dossier-to-vault"), () => goToVault(code), "main");
  return h(
    "section",
    { class: "file stack next" },
    h("h2", {}, place ? `${done + 1}. ${place.name}` : say("heist-vault")),
    place
      ? h("ul", { class: "offers" }, ...place.offers.map(offerRow))
      : h("p", { class: "facts" }, say("dossier-vault-terms")),
    !done && rivalNotice && h("p", { class: "facts" }, rivalNotice),
    go,
  );
}

/** With `isArrival`, the newest clues are seen to decrypt. */
export function drawDossier(heist: HeistView, isArrival: boolean): void {
  fill(byId("dossier"), building(heist), stolen(heist, isArrival), ahead(heist));
  giveFocus(byId("dossier").querySelector<HTMLElement>(".main"), { preventScroll: true });
}
