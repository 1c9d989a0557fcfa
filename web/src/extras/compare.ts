// A finished puzzle beside a friend's.

import type { Sharing } from "../../generated/types";
import type { Addresses } from "../shared/site/address";
import { openDialog } from "../shared/ui/dialog";
import { button, h } from "../shared/ui/dom";
import { toastError } from "../shared/ui/toast";
import { share } from "./share";

const TRUST = "These are your first results. They are on trust: nothing checks what a link claims.";

export async function sharePuzzle(sharing: Sharing, addresses: Addresses): Promise<void> {
  const { message, comparison } = sharing;
  if (!comparison) return share(message, addresses);
  const heads = ["You", "Friend"].map((name) => h("th", { scope: "col" }, name));
  const rows = comparison.rows.map(([name, ...figures]) =>
    h("tr", {}, h("th", { scope: "row" }, name), ...figures.map((figure) => h("td", {}, figure))),
  );
  const sendBack = (): unknown => share(message, addresses).catch(toastError);
  const dialog = openDialog(
    comparison.verdict,
    h("table", { class: "versus" }, h("tr", {}, h("td"), ...heads), ...rows),
    h("p", { class: "note" }, comparison.caveat, " ", TRUST),
    button({ class: "strong" }, sendBack, "Send yours back"),
  );
  dialog.classList.add("narrow");
}
