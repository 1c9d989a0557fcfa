// The row of buttons under the lock.

import type { LockScreen } from "../../generated/types";
import { giveFocus } from "../shared/ui/attention";
import { byId, fill, h, set } from "../shared/ui/dom";
import { phrase } from "../shared/words/phrase";
import { say } from "../shared/words/say";

/** Adds the buttons that start out hidden. The page's markup leaves them out to stay small. */
export function addHiddenTools(): void {
  const tool = (id: string, label: string, classes = "pill") =>
    h("button", { id, class: classes, hidden: true }, label);
  byId("what-if").after(
    tool("discard", phrase("{markup-discard}")),
    tool("keep", phrase("{markup-keep}")),
  );
  byId("tools").append(
    tool("solution", phrase("{markup-explain}")),
    tool("share", phrase("{markup-share}"), "pill away"),
    tool("again", phrase("{markup-replay}")),
    tool("next", phrase("{markup-next-lock}"), "pill main away"),
  );
}

export function drawTools(screen: LockScreen): void {
  const { ending, offersHints, canUndo, canRedo, isSupposing, live, points, vault } = screen;
  const isCasual = points === null;
  const focused = byId("tools").querySelector<HTMLElement>(":focus");
  byId("stage").classList.toggle("pencilling", isSupposing);
  set(byId("notes"), { hidden: !!ending, disabled: false });
  set(byId("what-if"), { hidden: !!ending || isSupposing, disabled: false });
  set(byId("hint"), { hidden: !!ending || !offersHints, disabled: false });
  for (const id of ["keep", "discard"]) set(byId(id), { hidden: !isSupposing });
  if (focused?.hidden) giveFocus(byId(isSupposing ? "discard" : "what-if"));
  set(byId("undo"), { hidden: !!ending, disabled: false, "aria-disabled": !canUndo && "true" });
  set(byId("redo"), { hidden: !!ending, disabled: false, "aria-disabled": !canRedo && "true" });
  for (const id of ["solution", "share"]) set(byId(id), { hidden: !ending || !!vault });
  set(byId("next"), { hidden: !ending });
  // A secret that is known cannot be played for again.
  set(byId("again"), { hidden: !ending || !!vault || (!!live && !isCasual) });
  fill(byId("solution"), live ? say("padlock-review") : say("padlock-explain"));
  fill(byId("again"), live ? say("padlock-change") : say("padlock-replay"));
  fill(
    byId("next"),
    ending?.closing ??
      (vault ? say("padlock-debrief") : isCasual ? say("padlock-new-game") : say("padlock-next")),
  );
  fill(byId("share"), screen.hasRival ? say("debrief-compare") : say("debrief-share"));
}
