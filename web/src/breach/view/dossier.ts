// Between a heist's boards: what has been stolen so far, and what lies ahead.

import type { HeistView, OfferView } from "../../../generated/types";
import { clueRow } from "../../shared/reasoning/clue";
import { giveFocus } from "../../shared/ui/attention";
import { button, byId, fill, h } from "../../shared/ui/dom";
import { goToVault, step } from "../heist";
import { decrypt } from "./effects";

const PREMISE =
  "The vault is a padlock, and its clues are held by daemons on five boards. Others hold tools, without which the later clues are out of reach. You will not get them all, so choose. At the vault you have three tries.";

/** The boards and then the vault, as stops on a line. */
function trail({ places, done }: HeistView): HTMLElement {
  const stop = (name: string, index: number): HTMLElement =>
    h(
      "li",
      { class: index < done && "done", "aria-current": index === done && "step" },
      h("span", {}, name),
    );
  return h("ol", { class: "trail" }, ...[...places, "Vault"].map(stop));
}

function offerRow({ name, prize, worth, isClue, isGuarded }: OfferView): HTMLElement {
  return h(
    "li",
    { class: isClue ? "of-clue" : "of-tool" },
    h("b", {}, prize),
    " ",
    h(
      "span",
      {},
      h("i", {}, name),
      " ",
      worth,
      isGuarded && h("em", {}, " Needs a slot or a rewrite"),
    ),
  );
}

function stolen({ vault, fresh, odds, kit, done }: HeistView, isArrival: boolean): HTMLElement {
  const rows = vault.clues.map((clue, index) => clueRow(vault, clue, index, "picture"));
  if (isArrival) rows.slice(rows.length - fresh).forEach(decrypt);
  const list = h("ol", { class: "stolen" }, ...rows.map((row) => h("li", {}, row)));
  list.style.setProperty("--wheels", `${vault.wheels}`);
  return h(
    "section",
    { class: "file" },
    h("h2", {}, "Dossier ", h("small", {}, odds)),
    rows.length ? list : h("p", { class: "facts" }, done ? "No clues yet." : PREMISE),
    kit.length > 0 && h("p", { class: "kit" }, "Kit ", ...kit.map((tool) => h("b", {}, tool))),
  );
}

function ahead({ code, places, done, offers, rivalNotice }: HeistView): HTMLElement {
  const place = places[done];
  const go = place
    ? button({ class: "key main" }, () => step("enter"), "Jack in")
    : button({ class: "key main" }, () => goToVault(code), "To the vault");
  return h(
    "section",
    { class: "file ahead" },
    h("h2", {}, place ? `${done + 1}. ${place}` : "The vault"),
    place
      ? h("ul", { class: "offers" }, ...offers.map(offerRow))
      : h("p", { class: "facts" }, "No clock now. Three tries, and the first pays best."),
    !done && rivalNotice && h("p", { class: "facts" }, rivalNotice),
    go,
  );
}

/** With `isArrival`, the newest clues are seen to decrypt. */
export function drawDossier(heist: HeistView, isArrival: boolean): void {
  fill(byId("dossier"), trail(heist), stolen(heist, isArrival), ahead(heist));
  giveFocus(byId("dossier").querySelector<HTMLElement>(".main"), { preventScroll: true });
}
