// A finished puzzle beside a friend's.

import type { Sharing } from "../../generated/types";
import type { Addresses } from "../shared/site/address";
import { openDialog } from "../shared/ui/dialog";
import { button, h } from "../shared/ui/dom";
import { columnHeads } from "../shared/ui/parts";
import { toastError } from "../shared/ui/toast";
import { say } from "../shared/words/say";
import { share } from "./share";

export async function sharePuzzle(sharing: Sharing, addresses: Addresses): Promise<void> {
  const { message, comparison } = sharing;
  if (!comparison) return share(message, addresses);
  const heads = columnHeads(say("sharing-you"), say("sharing-friend"));
  const rows = comparison.rows.map(([name, ...figures]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...figures.map((figure) => h("td", {}, figure))),
  );
  const sendBack = (): unknown => share(message, addresses).catch(toastError);
  const dialog = openDialog(
    comparison.verdict,
    h("table", { class: "versus" }, h("tr", {}, h("td"), ...heads), ...rows),
    h("p", { class: "note" }, comparison.caveat, " ", say("sharing-on-trust")),
    button({ class: "strong" }, sendBack, say("sharing-send-back")),
  );
  dialog.classList.add("narrow");
}
