// Sending the answer back to the chat that the riddle came from.

import type { MessageView } from "../../../generated/types";
import { pngOf, svgUrl } from "../../shared/device/picture";
import { ask } from "../../shared/engine/tools";
import { addresses } from "../../shared/site/address";
import { loadExtras } from "../../shared/site/extras";
import { openDialog } from "../../shared/ui/dialog";
import { button, h } from "../../shared/ui/dom";
import { toastError } from "../../shared/ui/toast";
import { language } from "../../shared/words/language";
import { say } from "../../shared/words/say";

/** All is made ahead, since a browser opens its share sheet only just after a tap. */
export async function offerReplies(id: string): Promise<void> {
  const [{ answer, picture, puzzle }, extras] = await Promise.all([
    ask("replies", [id, language()]),
    loadExtras(),
    addresses.publicRoot(),
  ]);
  const file = new File([await pngOf(picture)], "picklock-answer.png", { type: "image/png" });
  const send = (message: MessageView) => (): void => {
    dialog.close();
    extras.share(message, addresses).catch(toastError);
  };
  const sendPicture = (): void => void extras.sharePicture(file);
  const dialog = openDialog(
    say("riddle-send"),
    h(
      "div",
      { class: "row replies" },
      button({ class: "strong" }, sendPicture, say("riddle-send-picture")),
      button({ class: "plain" }, send(answer), say("riddle-send-text")),
      button({ class: "plain" }, send(puzzle), say("riddle-send-puzzle")),
    ),
    h("img", { class: "reply", src: svgUrl(picture), alt: answer.text }),
  );
}
